package dev.linttopology.render;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The objects that would reach the API server for one environment: what {@code helm template} or
 * {@code kustomize build} would print.
 *
 * @param name unique in a project, and the same in two versions of it
 * @param root the chart's or the kustomization's folder; null for a release whose chart is out of view
 * @param values the values files, from the lowest to the highest
 * @param definedAt what makes this a build: a release, a values file, a kustomization or a chart's own file
 * @param definedBy the files that make it this build and no other: its definition, those of the builds that deploy it,
 *     and its values files or its kustomization
 * @param defaultsOnly whether this is a chart with nothing but its own defaults
 * @param namespace the namespace of objects that name none, or empty
 * @param files every file whose text has a say in it
 * @param merges in the order in which they were applied
 * @param valuesRead the keys of Helm values that some evaluated template looked at, whether or not it printed them
 * @param chartFacts null unless it is a release of a chart in view
 * @param upstream what its files stand in for
 */
public record Build(
        String name,
        @Nullable Path root,
        List<Path> values,
        Origin definedAt,
        List<Path> definedBy,
        ClusterName cluster,
        boolean defaultsOnly,
        String namespace,
        List<BuiltDocument> documents,
        Set<Path> files,
        List<Gap> gaps,
        List<Merge> merges,
        List<Origin> valuesRead,
        @Nullable ChartFacts chartFacts,
        Upstream upstream) {
    /** In a name, this stands between a build and one that it deploys. */
    public static final String STEP = " > ";

    public Build from(Upstream other) {
        return new Build(
                name,
                root,
                values,
                definedAt,
                definedBy,
                cluster,
                defaultsOnly,
                namespace,
                documents,
                files,
                gaps,
                merges,
                valuesRead,
                chartFacts,
                other);
    }

    /** What the names of the builds that it deploys start with: its own name, less the kind in its last step. */
    public String way() {
        return name.replaceFirst("(?<=" + STEP + ")\\w+/(?=[^>]*$)", "");
    }

    /** Whether this holds the definition of another build. */
    public boolean deploys(Build other) {
        int last = other.name.lastIndexOf(STEP);
        return last > 0 && other.name.substring(0, last).equals(way());
    }
}
