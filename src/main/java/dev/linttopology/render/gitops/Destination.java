package dev.linttopology.render.gitops;

import dev.linttopology.render.ClusterName;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What tells which cluster a build is for.
 *
 * @param definedBy the files that make it this build and no other, by which the configuration gives it its cluster
 * @param declaredMinor the Kubernetes minor version that the configuration gives it, or a build above it, by name
 */
public record Destination(List<Path> definedBy, @Nullable Integer declaredMinor, ClusterName cluster) {
    public static final Destination ANY = new Destination(List.of(), null, ClusterName.UNKNOWN);

    Destination in(ClusterName other) {
        return new Destination(definedBy, declaredMinor, other);
    }

    public Destination plus(Collection<Path> files) {
        return new Destination(
                Stream.concat(definedBy.stream(), files.stream()).distinct().toList(), declaredMinor, cluster);
    }

    public Destination plus(Path file) {
        return plus(List.of(file));
    }

    int minor(BuildContext context) {
        return declaredMinor != null
                ? declaredMinor
                : context.options().minorAt().applyAsInt(definedBy);
    }
}
