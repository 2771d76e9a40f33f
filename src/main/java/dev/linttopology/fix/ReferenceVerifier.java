package dev.linttopology.fix;

import dev.linttopology.project.Overlays;
import dev.linttopology.project.Project;
import dev.linttopology.render.Gap;
import dev.linttopology.render.Origin;
import dev.linttopology.site.FileRole;
import dev.linttopology.site.Keyed;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.LabelUse;
import dev.linttopology.site.PatchTarget;
import dev.linttopology.site.Role;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.Input;
import dev.linttopology.source.Source;
import dev.linttopology.yaml.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Holds back the safe fixes of a key on which something in view relies in a way that no build shows: text that we cannot
 * follow, whatever labels the nodes, and overlays whose base is not known.
 */
final class ReferenceVerifier {
    private final Project project;
    private final Overlays overlays;
    private final Map<FixId, Fix> fixes;
    private final Map<String, List<KeyReference>> referencesByKey = new HashMap<>();
    private final Map<Path, Optional<Path>> charts = new HashMap<>();

    /** The merged labels that keep a key: those that may lie over another, and all of them. */
    private record Partners(List<LabelUse> overlays, List<LabelUse> all) {}

    /** Regrades the fixes in the given map. */
    ReferenceVerifier(Project project, Overlays overlays, Map<FixId, Fix> fixes, Predicate<Source> isOurs) {
        this.project = project;
        this.overlays = overlays;
        this.fixes = fixes;
        List<Fix> safe = fixes.values().stream()
                .filter(fix -> isSafe(fix) && !fix.key().isEmpty())
                .toList();
        Set<String> dropped = safe.stream().filter(Fix::dropsKey).map(Fix::key).collect(Collectors.toSet());
        Set<String> added = safe.stream()
                .filter(fix -> !dropped.contains(fix.key()) && chartOf(fix.file()) != null)
                .map(Fix::key)
                .collect(Collectors.toSet());
        Stream.concat(
                        KeyReference.find(dropped, file -> true, project, isOurs).stream(),
                        KeyReference.find(added, ReferenceVerifier::isChartTest, project, isOurs).stream())
                .forEach(reference -> referencesByKey
                        .computeIfAbsent(reference.key(), same -> new ArrayList<>())
                        .add(reference));
    }

    private static boolean isChartTest(Input file) {
        return file.name().endsWith("_test.yaml") || file.name().endsWith("_test.yaml.snap");
    }

    void verify() {
        Map<String, List<Fix>> byKey = fixes.values().stream().collect(Collectors.groupingBy(Fix::key));
        byKey.forEach((key, alike) -> {
            Map<String, NavigableMap<Integer, Fix>> byFile = new HashMap<>();
            alike.forEach(fix -> byFile.computeIfAbsent(fix.id().file(), same -> new TreeMap<>())
                    .put(fix.id().at().start(), fix));
            List<KeyReference> references = referencesByKey.getOrDefault(key, List.of());
            // Text that a finding with a fix points at has been followed, through a build if in no other way.
            List<KeyReference> unfollowed = references.stream()
                    .filter(reference -> reference.site() == null && fixAt(reference, byFile) == null)
                    .toList();
            List<LabelUse> staying = references.stream()
                    .filter(reference -> !isSafe(fixAt(reference, byFile)))
                    .map(KeyReference::site)
                    .filter(LabelUse.class::isInstance)
                    .map(LabelUse.class::cast)
                    .toList();
            verify(alike.stream().filter(ReferenceVerifier::isSafe).toList(), unfollowed, staying);
        });
    }

    private static boolean isSafe(@Nullable Fix fix) {
        return fix != null && fix.safety() == Safety.SAFE;
    }

    private static @Nullable Fix fixAt(KeyReference reference, Map<String, NavigableMap<Integer, Fix>> byFile) {
        NavigableMap<Integer, Fix> inFile = byFile.get(reference.origin().fileId());
        Map.Entry<Integer, Fix> before = inFile == null
                ? null
                : inFile.floorEntry(reference.origin().span().start());
        return before != null
                        && before.getValue().id().at().end()
                                > reference.origin().span().start()
                ? before.getValue()
                : null;
    }

    /** Judges the safe fixes of one key, given the references that are not understood and the labels that keep the key. */
    private void verify(List<Fix> safe, List<KeyReference> unfollowed, List<LabelUse> staying) {
        List<Fix> renames = safe.stream().filter(Fix::dropsKey).toList();
        boolean renamesSource = renames.stream()
                .anyMatch(fix -> fix.sites().get(0) instanceof LabelUse label && setsOnlyOldName(label));
        LabelUse leftBehind = staying.stream()
                .filter(label -> setsOnlyOldName(label) || (renamesSource && !standsOnNodes(label)))
                .findFirst()
                .orElse(null);
        List<LabelUse> merged = staying.stream().filter(LabelUse::isMerged).toList();
        Partners partners =
                new Partners(merged.stream().filter(this::mayBeOverlay).toList(), merged);
        List<KeyReference> firstInFile = List.copyOf(unfollowed.stream()
                .collect(Collectors.toMap(
                        reference -> reference.origin().source(),
                        reference -> reference,
                        (first, later) -> first,
                        LinkedHashMap::new))
                .values());
        for (Fix fix : safe) {
            String reason = firstInFile.stream()
                    .filter(reference -> reaches(reference, fix))
                    .findFirst()
                    .map(reference -> where(reference.origin()) + " holds this key in a way that cannot be followed")
                    .orElse(null);
            if (reason == null && fix.dropsKey()) {
                reason = leftBehind == null
                        ? mergesUnseen(fix, partners)
                        : where(leftBehind.origin())
                                + (standsOnNodes(leftBehind)
                                        ? " gives nodes only the old label"
                                        : " asks for the old label")
                                + ", and is not being fixed with it";
            }
            // The nodes' label and everything that asks for it change together.
            fixes.put(
                    fix.id(),
                    reason != null
                            ? fix.atMost(Safety.UNSAFE, reason)
                            : renamesSource && fix.dropsKey()
                                    ? fix.inGroup(renames.get(0).id())
                                    : fix);
        }
    }

    private static String where(Origin origin) {
        return origin.source().locate(origin.span().start());
    }

    /** A pool's requirement does not count, since Karpenter reads an old key there as its successor. */
    private static boolean standsOnNodes(LabelUse label) {
        return label.place().equals("node-label") || label.place().equals("kubelet-label");
    }

    private static boolean setsOnlyOldName(LabelUse label) {
        String successor = label.tables().currentKey(label.key());
        return standsOnNodes(label)
                && label.siblings().list().stream()
                        .noneMatch(other -> ((Keyed) other).key().equals(successor));
    }

    /** Text inside a chart is about that chart. A fix that only adds can upset nothing but the chart's tests. */
    private boolean reaches(KeyReference reference, Fix fix) {
        Input holder = reference.origin().source().input();
        Path chart = chartOf(holder);
        if (chart == null) {
            return fix.dropsKey();
        }
        return isPartOf(chart, fix) && (fix.dropsKey() || isChartTest(holder));
    }

    /** Whether a file may speak of what a fix changes, as one in another chart does not. */
    boolean maySpeakOf(Input holder, Fix fix) {
        Path chart = chartOf(holder);
        return chart == null || isPartOf(chart, fix);
    }

    private boolean isPartOf(Path chart, Fix fix) {
        return chart.equals(chartOf(fix.file()))
                || project.buildsReading(fix.file()).stream()
                        .anyMatch(build -> build.files().contains(chart.resolve(FileNames.CHART_METADATA)));
    }

    /** The outermost chart that a file lies in. */
    private @Nullable Path chartOf(Input file) {
        Path path = file.path();
        return path == null || path.getParent() == null
                ? null
                : charts.computeIfAbsent(path.getParent(), folder -> {
                            Path outermost = null;
                            for (Path above = folder; above != null; above = above.getParent()) {
                                outermost = project.tree().isFile(above.resolve(FileNames.CHART_METADATA))
                                        ? above
                                        : outermost;
                            }
                            return Optional.ofNullable(outermost);
                        })
                        .orElse(null);
    }

    /** A key that is merged by name and renamed on one side only would stay beside its successor, ANDed. */
    private @Nullable String mergesUnseen(Fix fix, Partners partners) {
        if (!(fix.sites().get(0) instanceof LabelUse label) || !label.isMerged()) {
            return null;
        }
        if (liesOverPinned(fix)) {
            return "it merges into a chart or base that is fetched at another revision, where the old key may remain";
        }
        Path file = fix.file().path();
        if (file != null && fix.isInValues(project) && project.builds().liesUnderUnreadValues(file)) {
            return "a release lays values over it that cannot be read, and those may name the old key";
        }
        if (label.manifest().build() != null) {
            return null;
        }
        if (overlays.labelsUnder(label).open() || (fix.inBuilds().isEmpty() && hasHiddenDefaults(fix, label))) {
            return "it merges into a base that is not in view, where the old key would remain";
        }
        return Stream.concat(
                        partners.overlays.stream().filter(partner -> mayMerge(partner, label)),
                        mayBeOverlay(label)
                                ? partners.all.stream().filter(partner -> mayMerge(label, partner))
                                : Stream.empty())
                .findFirst()
                .map(partner -> where(partner.origin()) + " names this key too, and is not being fixed with it")
                .orElse(null);
    }

    /** Whether the fix takes effect at once, while the files in view that it is laid over only stand in for published ones. */
    private boolean liesOverPinned(Fix fix) {
        Path file = fix.file().path();
        return file != null
                && project.buildsReading(fix.file()).stream().anyMatch(build -> {
                    boolean isGiven = build.definedBy().contains(file);
                    boolean isValues = isGiven
                            || (build.root() != null && file.equals(build.root().resolve("values.yaml")));
                    return (isGiven
                                    && build.root() != null
                                    && build.upstream().isPinned().getAsBoolean())
                            || (isValues
                                    && build.chartFacts() != null
                                    && build.chartFacts().hasStandIn());
                });
    }

    /** Values that no build prints may still merge with the defaults of a subchart that is missing or packed. */
    private boolean hasHiddenDefaults(Fix fix, LabelUse label) {
        Role role = label.object().role();
        String topKey = StringUtils.substringBefore(Overlays.fieldOf(label), '.');
        return project.buildsReading(fix.file()).stream()
                .anyMatch(build -> (role != Role.WHOLE
                                && build.chartFacts() != null
                                && build.chartFacts().fetchesSubchart(topKey))
                        || (role == Role.CHART_DEFAULTS
                                && build.gaps().stream().anyMatch(gap -> gap.kind() == Gap.Kind.MISSING_OBJECTS))
                        || (role != Role.WHOLE
                                && build.files().stream()
                                        .anyMatch(file -> FileNames.last(file).endsWith(".tgz"))));
    }

    /** Builds show most merges. They do not show an overlay that nothing applies, or values that are switched off. */
    private boolean mayMerge(LabelUse overlay, LabelUse base) {
        Role role = overlay.object().role();
        if (role == Role.WHOLE) {
            return overlay.manifest() != base.manifest()
                    && PatchTarget.of(overlay.object()).mayPick(base.object());
        }
        List<Overlays.Application> uses = role.merges() ? overlays.applicationsOf(overlay) : List.of();
        boolean unclaimed = role.merges() && uses.isEmpty();
        if (role == Role.PATCH) {
            return (unclaimed || uses.stream().anyMatch(use -> !use.merge().baseIsComplete()))
                    && base.object().role() == Role.WHOLE
                    && PatchTarget.of(overlay.object()).mayPick(base.object());
        }
        boolean baseIsValues =
                base.object().role() == Role.CHART_DEFAULTS || base.object().role() == Role.OVERRIDE;
        boolean sameField = baseIsValues && ("." + Overlays.fieldOf(overlay)).endsWith("." + Overlays.fieldOf(base));
        if (unclaimed) {
            return base.manifest().fileRole() == FileRole.CHART_TEMPLATE
                    || (sameField && base.object().role() == Role.CHART_DEFAULTS);
        }
        // Any two values files of a chart may be layered by a command that is not in view.
        return sameField && !Collections.disjoint(rootsOf(overlay), rootsOf(base));
    }

    /** Whether a label may lie over another. A workload that names no image and that no build reads may be a patch, although it lists containers. */
    private boolean mayBeOverlay(LabelUse label) {
        KubeObject object = label.object();
        if (object.role() != Role.WHOLE) {
            return true;
        }
        Node spec = object.podSpec();
        return spec != null
                && spec.isLiteral()
                && !spec.items("containers").isEmpty()
                && spec.items("containers").stream().allMatch(container -> container.get("image") == null)
                && project.buildsReading(object.manifest().file()).isEmpty();
    }

    private List<Path> rootsOf(LabelUse label) {
        return project.buildsReading(label.manifest().file()).stream()
                .flatMap(build -> Stream.ofNullable(build.root()))
                .toList();
    }
}
