package dev.linttopology.render.gitops;

import dev.linttopology.render.Build;
import dev.linttopology.render.BuiltDocument;
import dev.linttopology.render.Gap;
import dev.linttopology.render.Origin;
import dev.linttopology.render.Upstream;
import dev.linttopology.render.data.MapData;
import dev.linttopology.render.data.TooLargeException;
import dev.linttopology.render.data.UnknownData;
import dev.linttopology.render.helm.Helm;
import dev.linttopology.render.helm.Layer;
import dev.linttopology.render.helm.Layers;
import dev.linttopology.render.helm.PlacementKeys;
import dev.linttopology.render.helm.Release;
import dev.linttopology.render.helm.Rendering;
import dev.linttopology.render.kustomize.Accumulation;
import dev.linttopology.render.kustomize.Kustomization;
import dev.linttopology.render.kustomize.Printing;
import dev.linttopology.render.kustomize.Resource;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.Lazy;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** The build of a chart with its values. */
public final class ReleasePlan implements Plan {
    private final BuildContext context;
    private final Path chart;
    private final Settings settings;
    private final Lazy<Accumulation> output;
    private final Lazy<Optional<UnknownData>> blindness = new Lazy<>(this::findBlindness);

    /**
     * All of a release but its chart.
     *
     * @param postRenderers the kustomizations that change the chart's output, in their order
     */
    public record Settings(
            Origin definedAt,
            String release,
            String namespace,
            Destination destination,
            ReleaseValues values,
            List<Kustomization> postRenderers) {}

    public ReleasePlan(BuildContext context, Path chart, Settings settings) {
        this.context = context;
        this.chart = chart;
        this.settings = settings;
        output = new Lazy<>(() -> {
            Accumulation made = new Accumulation();
            ChartInflation.addTo(made, render(context.wholeHelm()));
            settings.postRenderers.forEach(renderer ->
                    context.kustomizer().continueWith(renderer, destination().minor(context), made));
            return made;
        });
    }

    /**
     * Values that are out of view may set any placement. Unless some known value sets it too, evaluating the chart would
     * take long and decide nothing, and its defaults say more.
     */
    private Optional<UnknownData> findBlindness() {
        List<Layer> layers = settings.values.layers();
        try {
            MapData merged = layers.isEmpty() || !settings.postRenderers.isEmpty() ? null : Layers.merge(layers);
            return Optional.ofNullable(
                    merged == null || merged.rest() == null || PlacementKeys.occurIn(merged) ? null : merged.rest());
        } catch (TooLargeException e) {
            return Optional.of(new UnknownData(settings.definedAt, String.valueOf(e.getMessage())));
        }
    }

    /** Whether a layer of its values cannot be read, and so may set any key. */
    public boolean hasUnreadValues() {
        List<Layer> layers = settings.values.layers();
        try {
            return !layers.isEmpty() && Layers.merge(layers).rest() != null;
        } catch (TooLargeException e) {
            return true;
        }
    }

    @Override
    public Destination destination() {
        return settings.destination.plus(settings.values.valuesFiles());
    }

    @Override
    public Set<Path> sharedFiles() {
        Set<Path> files = new LinkedHashSet<>(output.get().files());
        files.addAll(settings.values.files());
        return files;
    }

    private Rendering render(Helm helm) {
        return helm.render(new Release(
                chart,
                settings.values.layers(),
                settings.release,
                settings.namespace,
                destination().minor(context),
                context.charts()));
    }

    public Path chart() {
        return chart;
    }

    @Override
    public Origin definedAt() {
        return settings.definedAt;
    }

    @Override
    public Set<Path> covers() {
        Set<Path> covered = new HashSet<>(settings.values.files());
        if (blindness.get().isEmpty()) {
            covered.add(chart);
        }
        return covered;
    }

    @Override
    public boolean mayDrawOn(FileSet files) {
        return files.touches(chart);
    }

    @Override
    public boolean mayRead(FileSet files) {
        return files.hasAny(settings.values.files()) || context.charts().mayRead(chart, files);
    }

    /** Gives none. Callers look here for the ConfigMaps and Secrets that hold values, and a chart needs its values first. */
    @Override
    public List<Resource> written() {
        return List.of();
    }

    @Override
    public List<Resource> resources() {
        return output.get().resources();
    }

    @Override
    public Build build(String name, Set<Path> inherited) {
        if (blindness.get().isPresent()) {
            String subject = StringUtils.substringAfterLast(name, Build.STEP);
            return new AbsentPlan(context, subject, blindness.get().get(), settings).build(name, inherited);
        }
        Rendering made = settings.postRenderers.isEmpty() ? render(context.helm()) : postRendered();
        Set<Path> files = new LinkedHashSet<>(made.files());
        files.addAll(settings.values.files());
        files.addAll(inherited);
        boolean defaultsOnly = settings.definedAt.span().end() == 0
                && chart.resolve(FileNames.CHART_METADATA)
                        .equals(settings.definedAt.source().input().path())
                && settings.values.valuesFiles().isEmpty();
        return new Build(
                name,
                chart,
                List.copyOf(settings.values.valuesFiles()),
                settings.definedAt,
                destination().definedBy(),
                destination().cluster(),
                defaultsOnly,
                settings.namespace,
                made.documents(),
                files,
                made.gaps(),
                made.merges(),
                made.valuesRead(),
                made.facts(),
                Upstream.NONE);
    }

    private Rendering postRendered() {
        Accumulation made = output.get();
        Set<Gap> gaps = new LinkedHashSet<>(made.gaps());
        List<BuiltDocument> documents = Printing.documents(made.resources(), context.wanted(), gaps);
        return new Rendering(
                documents,
                made.files(),
                List.copyOf(gaps),
                List.copyOf(made.merges()),
                List.copyOf(made.valuesRead()),
                render(context.helm()).facts());
    }
}
