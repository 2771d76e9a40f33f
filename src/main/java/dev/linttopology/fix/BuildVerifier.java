package dev.linttopology.fix;

import dev.linttopology.cluster.Environment;
import dev.linttopology.project.Project;
import dev.linttopology.render.discovery.Builds;
import dev.linttopology.site.Manifest;
import dev.linttopology.source.Lazy;
import dev.linttopology.source.Parallel;
import dev.linttopology.yaml.edit.Change;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Verifies fixes by building again. Fixes of one rule and one key that meet in a build, such as those of a base and its
 * patches, are tried together, and must then be made together. Where that fails, each is tried alone.
 */
final class BuildVerifier {
    private static final int MAX_TRIED_ALONE = 12;

    private final Project project;
    private final Function<Manifest, Environment> environments;
    private final Lazy<Builds> wholeBuilds;
    private final Map<FixId, Fix> fixes;

    /** Regrades the fixes in the given map. */
    BuildVerifier(Project project, Function<Manifest, Environment> environments, Map<FixId, Fix> fixes) {
        this.project = project;
        this.environments = environments;
        this.wholeBuilds = new Lazy<>(() -> project.builds().whole());
        this.fixes = fixes;
    }

    void verify() {
        List<List<Fix>> groups = groups(Safety.UNSAFE);
        groups.removeIf(group -> group.stream().allMatch(fix -> fix.safety() == Safety.SAFE));
        verify(groups, false);
        verify(groups(Safety.SAFE), true);
        // Each of two removals may leave a map standing that a patch needs, while both together take it away.
        objections(meetingInAFile(groups(Safety.SAFE)), false).forEach(this::demote);
    }

    /** Joins the groups that remove something from the same file. One that meets no other has been tried already. */
    private static List<List<Fix>> meetingInAFile(List<List<Fix>> groups) {
        List<List<Fix>> removing = groups.stream()
                .filter(group -> group.stream()
                        .anyMatch(fix -> fix.changes().stream().anyMatch(Change.Remove.class::isInstance)))
                .toList();
        UnionFind<Object> joined = new UnionFind<>();
        removing.forEach(group ->
                group.forEach(fix -> joined.join(group.get(0).id(), fix.file().id())));
        return removing.stream()
                .collect(Collectors.groupingBy(
                        group -> joined.groupOf(group.get(0).id()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(meeting -> meeting.size() > 1)
                .map(meeting -> meeting.stream().flatMap(List::stream).toList())
                .toList();
    }

    private void verify(List<List<Fix>> groups, boolean mustBeSafe) {
        List<List<Fix>> alone = new ArrayList<>();
        IdentityHashMap<List<Fix>, BuildTrial.Objection> objections = objections(groups, mustBeSafe);
        for (List<Fix> group : groups) {
            BuildTrial.Objection objection = objections.get(group);
            if (objection == null) {
                group.forEach(
                        fix -> fixes.put(fix.id(), fix.inGroup(group.get(0).id())));
            } else if (group.size() > 1 && group.size() <= MAX_TRIED_ALONE) {
                group.forEach(fix -> alone.add(List.of(fix)));
            } else {
                demote(group, objection);
            }
        }
        objections(alone, mustBeSafe).forEach(this::demote);
    }

    private void demote(List<Fix> group, BuildTrial.Objection objection) {
        // A safe fix that breaks a build only without its unsafe companions may still be made with them.
        boolean hasCompanions = fixes.values().stream()
                .anyMatch(other -> other.safety() == Safety.UNSAFE
                        && other.group().equals(group.get(0).group())
                        && !other.id().equals(group.get(0).id()));
        group.forEach(fix ->
                fixes.put(fix.id(), fix.atMost(hasCompanions ? Safety.UNSAFE : objection.limit(), objection.reason())));
    }

    /** The fixes up to a grade that have a say in some build. */
    private List<List<Fix>> groups(Safety limit) {
        List<Fix> inBuilds = fixes.values().stream()
                .filter(fix -> fix.safety().compareTo(limit) <= 0
                        && !project.buildsReading(fix.file()).isEmpty())
                .toList();
        UnionFind<Object> joined = new UnionFind<>();
        Map<Object, FixId> firstInFile = new HashMap<>();
        for (Fix fix : inBuilds) {
            FixId first =
                    firstInFile.putIfAbsent(List.of(fix.file().id(), fix.id().cause(), fix.key()), fix.id());
            if (first != null) {
                joined.join(first, fix.id());
            } else {
                project.buildsReading(fix.file())
                        .forEach(build -> joined.join(
                                fix.id(), List.of(build.name(), fix.id().cause(), fix.key())));
            }
        }
        return new ArrayList<>(inBuilds.stream()
                .collect(
                        Collectors.groupingBy(fix -> joined.groupOf(fix.id()), LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    private Set<String> buildsOf(List<Fix> group) {
        Set<String> names = new LinkedHashSet<>();
        group.stream()
                .map(Fix::file)
                .distinct()
                .forEach(file -> project.buildsReading(file).forEach(build -> names.add(build.name())));
        return names;
    }

    /** Groups that share no build are tried at once. */
    private IdentityHashMap<List<Fix>, BuildTrial.Objection> objections(List<List<Fix>> groups, boolean mustBeSafe) {
        IdentityHashMap<List<Fix>, BuildTrial.Objection> objections = new IdentityHashMap<>();
        for (List<List<Fix>> waiting = groups; !waiting.isEmpty(); ) {
            Set<String> used = new HashSet<>();
            List<List<Fix>> now = new ArrayList<>();
            List<List<Fix>> later = new ArrayList<>();
            for (List<Fix> group : waiting) {
                Set<String> builds = buildsOf(group);
                boolean free = Collections.disjoint(used, builds);
                used.addAll(free ? builds : Set.of());
                (free ? now : later).add(group);
            }
            BuildTrial trial = new BuildTrial(
                    project,
                    wholeBuilds.get(),
                    now.stream().flatMap(List::stream).toList(),
                    environments);
            List<Optional<BuildTrial.Objection>> verdicts = Parallel.map(
                    now,
                    group -> buildsOf(group).stream()
                            .flatMap(name -> Stream.ofNullable(trial.judge(name, group, mustBeSafe)))
                            .findFirst());
            for (int index = 0; index < now.size(); index++) {
                List<Fix> group = now.get(index);
                verdicts.get(index).ifPresent(objection -> objections.put(group, objection));
            }
            waiting = later;
        }
        return objections;
    }
}
