package dev.linttopology.project;

import dev.linttopology.render.Build;
import dev.linttopology.render.ChartFacts;
import dev.linttopology.render.Gap;
import dev.linttopology.render.Merge;
import dev.linttopology.render.Origin;
import dev.linttopology.site.Site;
import dev.linttopology.site.Unknown;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The sites that a build has beside those of its documents: places in the files that make it. */
public final class BuildSites {
    /** The types of site that any file of a build can bring about, as a renamed resource leaves a patch without a target. */
    public static final Set<String> ABOUT_ALL_FILES = Set.of("build-failure", "overlay");

    private BuildSites() {}

    /** By type. Only the wanted types are worked out, and a chart is tried only if one of its own files is checked. */
    public static Map<String, List<Site>> of(
            Build build, Project project, Predicate<String> wanted, Predicate<Path> checked) {
        Map<String, List<Site>> sites = new LinkedHashMap<>();
        if (wanted.test("build-failure")) {
            sites.put(
                    "build-failure",
                    build.gaps().stream()
                            .filter(gap -> gap.kind() == Gap.Kind.REFUSED_PLACEMENT)
                            .map(gap -> OriginSites.at(
                                    "build-failure",
                                    gap.where(),
                                    project,
                                    Map.of("problem", gap.cause(), "way-out", gap.wayOut())))
                            .toList());
        }
        if (wanted.test("overlay")) {
            sites.put(
                    "overlay",
                    build.merges().stream()
                            .filter(merge -> merge.kind() != Merge.Kind.VALUES
                                    && merge.base() == null
                                    && !(merge.baseIsComplete() && isAppliedElsewhere(merge, project)))
                            .map(merge -> OriginSites.at(
                                    "overlay",
                                    merge.listedAt(),
                                    project,
                                    Map.of(
                                            "applied",
                                            merge.baseIsComplete() ? false : Unknown.VALUE,
                                            "content",
                                            OriginSites.at("overlay", merge.overlay(), project, Map.of()))))
                            .toList());
        }
        ChartFacts facts = build.chartFacts();
        if (facts != null) {
            new ChartSites(build, facts, project).addTo(sites, wanted, checked);
        }
        return sites;
    }

    /** Works out ahead what {@link #of} will ask of a chart, so that its values and templates need not be parsed again. */
    public static void prepare(Build build, Project project, Predicate<String> wanted, Predicate<Path> checked) {
        ChartFacts facts = build.chartFacts();
        if (facts != null) {
            new ChartSites(build, facts, project).prepare(wanted, checked);
        }
    }

    private static boolean isAppliedElsewhere(Merge merge, Project project) {
        Origin listed = merge.listedAt();
        return project.buildsReading(listed.source().input()).stream()
                .flatMap(build -> build.merges().stream())
                .anyMatch(other -> other.base() != null
                        && other.listedAt().span().equals(listed.span())
                        && other.listedAt().fileId().equals(listed.fileId()));
    }
}
