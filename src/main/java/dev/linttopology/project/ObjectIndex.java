package dev.linttopology.project;

import static java.util.Objects.requireNonNull;

import dev.linttopology.facts.Table;
import dev.linttopology.render.Build;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.Role;
import dev.linttopology.source.Input;
import dev.linttopology.yaml.Node;
import java.nio.file.Path;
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

/**
 * Objects by identity and by where they lie. A repository holds the same name once for each environment, so a reference
 * means the object whose file shares the most folders with the file that refers to it.
 */
final class ObjectIndex {
    private final Map<String, List<Entry>> byIdentity = new HashMap<>();
    private final Map<String, List<Entry>> byKind = new HashMap<>();

    private final Set<String> narrowing = new HashSet<>();

    /** For the identities that several objects have: those objects by their file and by each folder above it. */
    private final Map<String, Map<String, List<Entry>>> byPlace = new ConcurrentHashMap<>();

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

    boolean has(String identity) {
        return byIdentity.containsKey(identity);
    }

    /**
     * The objects of an identity that lie nearest to another; several if none is nearer than the rest. Where a build is
     * defined says more about its environment than where its base or chart lies.
     */
    List<Entry> nearest(String identity, KubeObject from) {
        List<Entry> namesakes = byIdentity.getOrDefault(identity, List.of());
        if (namesakes.size() < 2) {
            return namesakes;
        }
        Build build = from.manifest().build();
        List<Entry> nearBuild = build == null
                ? List.of()
                : nearest(identity, build.definedAt().source().input());
        return nearBuild.size() == 1
                ? nearBuild
                : nearest(identity, from.manifest().file());
    }

    private List<Entry> nearest(String identity, Input file) {
        Map<String, List<Entry>> placed = placed(identity);
        return places(file).stream()
                .filter(placed::containsKey)
                .findFirst()
                .map(placed::get)
                .orElse(List.of());
    }

    /** Whether no namesake of an object lies nearer to the other object than it does. */
    boolean isNearest(KubeObject object, KubeObject other) {
        if (byIdentity.getOrDefault(object.identity(), List.of()).size() < 2) {
            return true;
        }
        Map<String, List<Entry>> placed = placed(object.identity());
        List<String> own = places(object.manifest().file());
        return places(other.manifest().file()).stream()
                .filter(place -> own.contains(place) || placed.containsKey(place))
                .findFirst()
                .map(own::contains)
                .orElse(true);
    }

    private Map<String, List<Entry>> placed(String identity) {
        return byPlace.computeIfAbsent(identity, same -> {
            Map<String, List<Entry>> placed = new HashMap<>();
            for (Entry object : requireNonNull(byIdentity.get(same))) {
                places(object.file)
                        .forEach(place -> placed.computeIfAbsent(place, key -> new ArrayList<>(1))
                                .add(object));
            }
            return placed;
        });
    }

    /** A file, then each folder above it, then a place that holds everything. */
    private static List<String> places(Input input) {
        List<String> places = new ArrayList<>(List.of(input.id()));
        for (Path folder = input.path() == null ? null : input.path().getParent();
                folder != null;
                folder = folder.getParent()) {
            places.add(folder.toString());
        }
        places.add("");
        return places;
    }
}
