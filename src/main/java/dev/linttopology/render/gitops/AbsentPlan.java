package dev.linttopology.render.gitops;

import dev.linttopology.render.Build;
import dev.linttopology.render.Gap;
import dev.linttopology.render.Origin;
import dev.linttopology.render.Upstream;
import dev.linttopology.render.data.UnknownData;
import dev.linttopology.render.helm.Layers;
import dev.linttopology.render.kustomize.Accumulation;
import dev.linttopology.render.kustomize.Kustomization;
import dev.linttopology.render.kustomize.Resource;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A build whose chart or folder is out of view. All that is known of it are its own values and patches. */
final class AbsentPlan implements Plan {
    private final BuildContext context;
    private final String subject;
    private final UnknownData cause;
    private final ReleasePlan.Settings settings;

    AbsentPlan(BuildContext context, String subject, UnknownData cause, ReleasePlan.Settings settings) {
        this.context = context;
        this.subject = subject;
        this.cause = cause;
        this.settings = settings;
    }

    static AbsentPlan of(BuildContext context, Resource definition, UnknownData cause, List<Kustomization> patches) {
        ReleasePlan.Settings settings = new ReleasePlan.Settings(
                definition.from(), "", "", Destination.ANY, new ReleaseValues(context.loader()), patches);
        return new AbsentPlan(context, definition.id().subject(), cause, settings);
    }

    static AbsentPlan of(BuildContext context, String subject, UnknownData cause) {
        return new AbsentPlan(
                context,
                subject,
                cause,
                new ReleasePlan.Settings(
                        cause.origin(), "", "", Destination.ANY, new ReleaseValues(context.loader()), List.of()));
    }

    static UnknownData noPath(Origin where, String path) {
        return new UnknownData(
                where,
                "the path " + (path.isEmpty() ? "." : path) + " is in no repository in view",
                "check the repository that has it as well");
    }

    @Override
    public Origin definedAt() {
        return settings.definedAt();
    }

    @Override
    public Destination destination() {
        return settings.destination()
                .plus(Stream.ofNullable(settings.definedAt().source().input().path())
                        .toList())
                .plus(settings.values().valuesFiles());
    }

    @Override
    public Set<Path> covers() {
        return settings.values().files();
    }

    @Override
    public boolean mayDrawOn(FileSet files) {
        return false;
    }

    @Override
    public boolean mayRead(FileSet files) {
        return files.hasAny(settings.values().files());
    }

    @Override
    public List<Resource> written() {
        return List.of();
    }

    @Override
    public List<Resource> resources() {
        return List.of();
    }

    @Override
    public Build build(String name, Set<Path> inherited) {
        Accumulation output = new Accumulation();
        output.lacks(cause, subject);
        output.merges().addAll(Layers.merges(settings.values().layers()));
        settings.postRenderers()
                .forEach(patches ->
                        context.kustomizer().continueWith(patches, destination().minor(context), output));
        Set<Path> files = new LinkedHashSet<>(inherited);
        files.addAll(settings.values().files());
        return new Build(
                name,
                null,
                List.copyOf(settings.values().valuesFiles()),
                settings.definedAt(),
                destination().definedBy(),
                destination().cluster(),
                false,
                settings.namespace(),
                List.of(),
                files,
                List.of(cause.gap(Gap.Kind.MISSING_OBJECTS, subject)),
                List.copyOf(output.merges()),
                List.of(),
                null,
                Upstream.NONE);
    }
}
