package dev.linttopology.render.gitops;

import dev.linttopology.render.Build;
import dev.linttopology.render.BuiltDocument;
import dev.linttopology.render.Gap;
import dev.linttopology.render.Origin;
import dev.linttopology.render.Upstream;
import dev.linttopology.render.kustomize.Accumulation;
import dev.linttopology.render.kustomize.Kustomization;
import dev.linttopology.render.kustomize.Printing;
import dev.linttopology.render.kustomize.Reach;
import dev.linttopology.render.kustomize.Resource;
import dev.linttopology.source.Lazy;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The build of a kustomization. */
public final class KustomizePlan implements Plan {
    private final BuildContext context;
    private final Kustomization kustomization;
    private final Origin definedAt;
    private final String namespace;
    private final Destination destination;
    private final @Nullable Lazy<Substitution> substitution;
    private final Lazy<Reach> reach;
    private final Lazy<List<Path>> charts;
    private final Lazy<Accumulation> output;
    private final Lazy<List<Resource>> resources;

    public KustomizePlan(
            BuildContext context,
            Kustomization kustomization,
            Origin definedAt,
            String namespace,
            Destination destination) {
        this(context, kustomization, definedAt, namespace, destination, null);
    }

    KustomizePlan(
            BuildContext context,
            Kustomization kustomization,
            Origin definedAt,
            String namespace,
            Destination destination,
            @Nullable Lazy<Substitution> substitution) {
        this.context = context;
        this.kustomization = kustomization;
        this.definedAt = definedAt;
        this.namespace = namespace;
        this.destination = destination.plus(kustomization.file());
        this.substitution = substitution;
        reach = new Lazy<>(() -> context.reachOf(kustomization));
        charts = new Lazy<>(() -> reach.get().charts().stream()
                .flatMap(chart ->
                        Stream.ofNullable(context.inflation().chartOf(chart.kustomization(), chart.settings())))
                .toList());
        output = new Lazy<>(
                () -> context.kustomizer().build(kustomization, destination().minor(context)));
        resources = new Lazy<>(() -> substitution == null
                ? output.get().resources()
                : output.get().resources().stream()
                        .map(substitution.get()::applyTo)
                        .toList());
    }

    @Override
    public Origin definedAt() {
        return definedAt;
    }

    @Override
    public Set<Path> covers() {
        Set<Path> covered = new HashSet<>(reach.get().files());
        covered.addAll(reach.get().included());
        covered.addAll(charts.get());
        covered.add(kustomization.folder());
        return covered;
    }

    @Override
    public Destination destination() {
        return destination;
    }

    @Override
    public boolean mayDrawOn(FileSet files) {
        return files.hasAny(reach.get().files())
                || charts.get().stream().anyMatch(chart -> context.charts().mayRead(chart, files));
    }

    @Override
    public boolean mayRead(FileSet files) {
        return mayDrawOn(files)
                || (substitution != null && files.hasAny(substitution.get().files()));
    }

    @Override
    public List<Resource> written() {
        return output.get().resources();
    }

    @Override
    public List<Resource> resources() {
        return resources.get();
    }

    @Override
    public Build build(String name, Set<Path> inherited) {
        Accumulation made = output.get();
        Set<Gap> gaps = new LinkedHashSet<>(made.gaps());
        List<BuiltDocument> documents = Printing.documents(resources(), context.wanted(), gaps);
        Set<Path> files = new LinkedHashSet<>(made.files());
        files.addAll(inherited);
        if (substitution != null) {
            files.addAll(substitution.get().files());
        }
        return new Build(
                name,
                kustomization.folder(),
                List.of(),
                definedAt,
                destination.definedBy(),
                destination.cluster(),
                false,
                namespace,
                documents,
                files,
                List.copyOf(gaps),
                List.copyOf(made.merges()),
                List.copyOf(made.valuesRead()),
                null,
                Upstream.NONE);
    }
}
