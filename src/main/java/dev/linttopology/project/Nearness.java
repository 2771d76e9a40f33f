package dev.linttopology.project;

import dev.linttopology.render.Build;
import dev.linttopology.site.KubeObject;
import dev.linttopology.source.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Things by where they lie. A repository holds the same name once for each environment, so a reference means the thing
 * whose file shares the most folders with the file that refers to it.
 */
final class Nearness<T> {
    private final Map<String, List<T>> byPlace = new HashMap<>();

    Nearness(Collection<T> things, Function<T, List<String>> where) {
        for (T thing : things) {
            where.apply(thing)
                    .forEach(place -> byPlace.computeIfAbsent(place, same -> new ArrayList<>(1))
                            .add(thing));
        }
    }

    /** A file, then each folder above it, then a place that holds everything. */
    static List<String> placesOf(Input file) {
        return file.path() == null ? List.of(file.id(), "") : placesOf(file.path());
    }

    private static List<String> placesOf(Path file) {
        List<String> places = new ArrayList<>();
        for (Path place = file; place != null; place = place.getParent()) {
            places.add(place.toString());
        }
        places.add("");
        return places;
    }

    /** A built object lies where the way to its build starts, which tells more of its cluster than its base or chart does. */
    static List<String> startOf(KubeObject object) {
        Build build = object.manifest().build();
        return build == null || build.definedBy().isEmpty()
                ? placesOf(object.manifest().file())
                : placesOf(build.definedBy().get(0));
    }

    /** Where the text lies that is this object's alone: its overlay, or else its file. */
    static List<String> textOf(KubeObject object) {
        Build build = object.manifest().build();
        Path overlay = build == null || build.chartFacts() != null ? null : build.root();
        return overlay == null ? placesOf(object.manifest().file()) : placesOf(overlay);
    }

    /** Those that pass a test and lie nearest to a place; several if none is nearer than the rest. */
    List<T> nearest(List<String> from, Predicate<T> test) {
        for (String place : from) {
            List<T> found =
                    byPlace.getOrDefault(place, List.of()).stream().filter(test).toList();
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    /** Whether one that passes a test lies nearer to a place than another place does. */
    boolean hasNearer(List<String> to, List<String> than, Predicate<T> test) {
        for (String place : to) {
            if (than.contains(place)
                    || byPlace.getOrDefault(place, List.of()).stream().anyMatch(test)) {
                return !than.contains(place);
            }
        }
        return false;
    }
}
