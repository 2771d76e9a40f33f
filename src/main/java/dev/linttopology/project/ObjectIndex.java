package dev.linttopology.project;

import dev.linttopology.facts.Table;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.Role;
import dev.linttopology.source.Input;
import dev.linttopology.yaml.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Objects by kind and by identity. */
final class ObjectIndex {
    private final Map<String, List<Entry>> byIdentity = new HashMap<>();
    private final Map<String, List<Entry>> byKind = new HashMap<>();

    private final Set<String> narrowing = new HashSet<>();

    /** For the identities that several objects have. */
    private final Map<String, Nearness<Entry>> places = new ConcurrentHashMap<>();

    /**
     * What the index knows of an object. That is little, so that the objects of a huge file need not stay in memory.
     *
     * @param reservedFor for a volume, the identity of the claim that it is reserved for, with the kind {@code claimRef}
     * @param narrows whether it has labels that narrow where the pods that refer to it can run
     */
    record Entry(
            String kind,
            String identity,
            @Nullable String reservedFor,
            boolean narrows,
            Input file,
            Supplier<KubeObject> object) {
        /** None for a patch, which is no object that anything could refer to. */
        static Stream<Entry> of(KubeObject object, Project project) {
            Node claim = object.is("PersistentVolume") ? object.node().at("spec", "claimRef") : null;
            Table zoneKeys = object.tables().get("volume-zone-keys");
            boolean narrows = object.labels().stream()
                    .anyMatch(label -> !label.place().equals("volume-label") || zoneKeys.row(label.key()) != null);
            return object.role() == Role.PATCH
                    ? Stream.empty()
                    : Stream.of(new Entry(
                            object.kind(),
                            object.identity(),
                            claim == null
                                    ? null
                                    : KubeObject.identity(
                                            Links.RESERVED_FOR, claim.text("namespace"), claim.text("name")),
                            narrows,
                            object.manifest().file(),
                            project.reloaderOf(object)));
        }
    }

    ObjectIndex(List<Entry> entries) {
        for (Entry entry : entries) {
            add(entry.identity, entry);
            byKind.computeIfAbsent(entry.kind, same -> new ArrayList<>()).add(entry);
            if (entry.narrows) {
                narrowing.add(entry.kind);
            }
            if (entry.reservedFor != null) {
                add(entry.reservedFor, entry);
            }
        }
    }

    List<KubeObject> ofKind(String kind) {
        return byKind.getOrDefault(kind, List.of()).stream()
                .map(entry -> entry.object.get())
                .toList();
    }

    /** Whether some object of a kind narrows where the pods that refer to it can run. */
    boolean narrows(String kind) {
        return narrowing.contains(kind);
    }

    private void add(String identity, Entry object) {
        byIdentity.computeIfAbsent(identity, same -> new ArrayList<>(1)).add(object);
    }

    List<Entry> with(String identity) {
        return byIdentity.getOrDefault(identity, List.of());
    }

    /** The identity under which a file has what an object names. A file need not state the namespace that its build gives it. */
    String asWritten(String kind, String name, KubeObject from) {
        String identity = from.identityOf(kind, name);
        return from.manifest().build() != null && with(identity).isEmpty()
                ? KubeObject.identity(kind, "", name)
                : identity;
    }

    /** The objects of an identity whose files lie nearest to that of another; several if none is nearer than the rest. */
    List<Entry> nearest(String identity, KubeObject from) {
        return with(identity).size() < 2
                ? with(identity)
                : nearnessOf(identity).nearest(Nearness.placesOf(from.manifest().file()), entry -> true);
    }

    /** Whether no namesake of an object lies nearer to the other object than it does. */
    boolean isNearest(KubeObject object, KubeObject other) {
        return with(object.identity()).size() < 2
                || !nearnessOf(object.identity())
                        .hasNearer(
                                Nearness.placesOf(other.manifest().file()),
                                Nearness.placesOf(object.manifest().file()),
                                entry -> true);
    }

    private Nearness<Entry> nearnessOf(String identity) {
        return places.computeIfAbsent(
                identity, same -> new Nearness<>(with(same), entry -> Nearness.placesOf(entry.file)));
    }
}
