package dev.linttopology.run;

import dev.linttopology.cluster.Environment;
import dev.linttopology.project.BuildSites;
import dev.linttopology.project.Project;
import dev.linttopology.render.Build;
import dev.linttopology.render.BuiltDocument;
import dev.linttopology.render.Origin;
import dev.linttopology.rule.Match;
import dev.linttopology.rule.RuleSet;
import dev.linttopology.site.ApiField;
import dev.linttopology.site.ClaimUse;
import dev.linttopology.site.FileRole;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.Manifest;
import dev.linttopology.site.Pod;
import dev.linttopology.site.Role;
import dev.linttopology.site.Site;
import dev.linttopology.site.TextSite;
import dev.linttopology.site.Value;
import dev.linttopology.site.Volume;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.Input;
import dev.linttopology.source.Lazy;
import dev.linttopology.source.Span;
import dev.linttopology.yaml.Mapping;
import dev.linttopology.yaml.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** Matches the rules on one build's output, and knows which of the written text that output has settled. */
final class BuildCheck {
    final Build build;
    final List<BuiltMatch> matches = new ArrayList<>();
    private final RuleSet rules;
    private final Project project;
    /** The sites that are blank only because nobody has filled in a chart's defaults. */
    private final List<Site> unfilled = new ArrayList<>(0);

    private final Lazy<Map<String, NavigableSet<Integer>>> judged = new Lazy<>(this::findJudged);
    private final Lazy<Set<String>> printedFiles = new Lazy<>(this::findPrintedFiles);

    BuildCheck(LintRun run, Build build) {
        this.build = build;
        project = run.project();
        FileRules chosen = run.rulesFor(build);
        rules = chosen.rules();
        Environment environment = run.environment(chosen);
        List<Match> found = new ArrayList<>();
        for (Manifest manifest : project.manifests(build)) {
            found.addAll(rules.match(manifest, environment));
        }
        BuildSites.of(build, project, rules::matches, run::covers)
                .forEach((type, sites) -> rules.match(type, sites, environment, found));
        for (Match match : found) {
            if (build.defaultsOnly() && isLeftToFill(match.site())) {
                unfilled.add(match.site());
            } else {
                matches.add(BuiltMatch.of(match, build, project));
            }
        }
    }

    /** Whether a site holds an empty value that the chart's user is meant to give. */
    private static boolean isLeftToFill(Site site) {
        boolean small = site.manifest().build() != null
                && !(site instanceof KubeObject || site instanceof Pod || site instanceof Volume);
        return small && holdsBlankDefault(site.node(), site.manifest());
    }

    private static boolean holdsBlankDefault(Node node, Manifest manifest) {
        if (!node.children().isEmpty()) {
            return node.children().stream().anyMatch(child -> holdsBlankDefault(child, manifest));
        }
        Origin origin = manifest.originOf(node.span());
        boolean fromValues = origin.source().name().endsWith("values.yaml")
                || origin.source().text().startsWith("{{", origin.span().start());
        boolean blank = node.text().isEmpty()
                && !node.isOpen()
                && !(node instanceof Mapping)
                && !node.name().equals("value");
        return blank && (fromValues || node.isNull());
    }

    /** Whether this build took in the text of a finding and knows its result whole. If so, the build decides whether the
     * finding holds, and the file as it stands does not. */
    boolean settles(Candidate candidate, Site site) {
        if (!rules.has(candidate.rule.id())) {
            return false;
        }
        if (site instanceof TextSite) {
            return site.manifest().fileRole() == FileRole.CHART_TEMPLATE
                    && prints(candidate.at.source().input());
        }
        boolean wholeObject = site.object().role() == Role.WHOLE
                && (site instanceof Pod
                        || site instanceof KubeObject
                        || site instanceof Volume
                        || site instanceof ClaimUse);
        Span span =
                wholeObject ? site.object().node().span() : site instanceof Value ? site.extent() : candidate.at.span();
        NavigableSet<Integer> offsets = judged.get().get(candidate.at.fileId());
        Integer next = offsets == null ? null : offsets.ceiling(span.start());
        return next != null && next <= span.end();
    }

    /** Whether some of a file's text is in the output. */
    boolean prints(Input file) {
        return printedFiles.get().contains(file.id());
    }

    private Set<String> findPrintedFiles() {
        Set<String> files = new HashSet<>();
        for (BuiltDocument document : build.documents()) {
            document.text()
                    .originsIn(new Span(0, document.text().text().length()))
                    .forEach(origin -> files.add(origin.fileId()));
        }
        return files;
    }

    /** By file, where each site was written that is known whole in the output, and each key of the values that was read. */
    private Map<String, NavigableSet<Integer>> findJudged() {
        List<Origin> origins = new ArrayList<>(build.valuesRead());
        List<Origin> undecided = new ArrayList<>();
        for (Manifest manifest : project.manifests(build)) {
            for (String type : List.of("object", "label", "value", "toleration", "taint", "member")) {
                for (Site site : manifest.sites(type)) {
                    Pod pod = site.pod();
                    boolean known = site.object().role() == Role.WHOLE
                            && site.object().pods().stream()
                                    .allMatch(own -> (pod != null && own != pod) || own.isComplete());
                    List<Origin> into = known
                                    && unfilled.stream()
                                            .noneMatch(blank -> blank.manifest() == manifest
                                                    && blank.extent().contains(site.span()))
                            ? origins
                            : undecided;
                    into.add(site.origin());
                    if (site instanceof ApiField && site.node().key() != null) {
                        into.add(manifest.originOf(site.node().key().span()));
                    }
                }
            }
        }
        Map<String, NavigableSet<Integer>> byFile = new HashMap<>();
        origins.forEach(origin -> byFile.computeIfAbsent(origin.fileId(), same -> new TreeSet<>())
                .add(origin.span().start()));
        undecided.forEach(origin -> byFile.getOrDefault(origin.fileId(), new TreeSet<>())
                .remove(origin.span().start()));
        return byFile;
    }

    /** Whether a change to a file can bring about a finding in which none of the file's text has a part. */
    boolean isSteeredBy(Path file) {
        String name = FileNames.last(file);
        boolean isTemplate = build.documents().stream()
                .anyMatch(
                        document -> file.equals(document.from().source().input().path()));
        return build.values().contains(file)
                || file.equals(build.definedAt().source().input().path())
                || name.toLowerCase(Locale.ROOT).startsWith("kustomization")
                || project.builds().isPatch(file)
                || (!isTemplate && project.objectsAreAbsentFrom(file));
    }
}
