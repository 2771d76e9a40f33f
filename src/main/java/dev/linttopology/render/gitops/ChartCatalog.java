package dev.linttopology.render.gitops;

import dev.linttopology.render.data.Data;
import dev.linttopology.render.data.DataFiles;
import dev.linttopology.render.helm.ChartFinder;
import dev.linttopology.render.helm.Helm;
import dev.linttopology.render.template.Versions;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.Lazy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The charts in view and in the configured folders. Safe for several threads. */
public final class ChartCatalog implements ChartFinder {

    private final DataFiles files;
    private final Helm helm;
    private final Set<Path> inView = new TreeSet<>();
    private final Lazy<Set<Path>> everything;
    /** For each chart, a text that holds its name and needs no parsing. */
    private final Lazy<Map<Path, String>> nameHolders = new Lazy<>(this::findNameHolders);

    private final Map<String, List<Path>> byName = new ConcurrentHashMap<>();
    private final Map<Path, Set<Path>> inputs = new ConcurrentHashMap<>();

    ChartCatalog(DataFiles files, Helm helm, List<Path> paths, List<Path> chartFolders) {
        this.files = files;
        this.helm = helm;
        List<Path> archives = new ArrayList<>();
        for (Path path : paths) {
            if (FileNames.last(path).equals(FileNames.CHART_METADATA)) {
                inView.add(Objects.requireNonNull(path.getParent()));
            } else if (path.toString().endsWith(".tgz")) {
                archives.add(path);
            }
        }
        everything = new Lazy<>(() -> {
            Set<Path> found = new LinkedHashSet<>(inView);
            found.addAll(archives);
            chartFolders.forEach(folder -> collect(folder, 2, found));
            return found;
        });
    }

    private void collect(Path path, int depth, Set<Path> found) {
        if (isChart(path)) {
            found.add(path);
        } else if (depth > 0) {
            files.tree().list(path).forEach(inner -> collect(inner, depth - 1, found));
        }
    }

    /** The folders of the charts in view, subcharts too. */
    public Set<Path> inView() {
        return inView;
    }

    public boolean isChart(Path path) {
        return files.tree().isFile(isArchive(path) ? path : path.resolve(FileNames.CHART_METADATA));
    }

    /** Whether a change to a file can change which charts there are, or which of them another one reads. */
    static boolean describesChart(Path file) {
        return file.endsWith(FileNames.CHART_METADATA) || file.endsWith("requirements.yaml") || isArchive(file);
    }

    private static boolean isArchive(Path path) {
        return path.toString().endsWith(".tgz");
    }

    /** Whether it lies in the charts/ folder of another. */
    public boolean isSubchart(Path chart) {
        Path holder = chart.getParent();
        return holder != null
                && holder.endsWith("charts")
                && inView.contains(holder.getParent() == null ? holder : holder.getParent());
    }

    /** The highest version wins, as in a chart repository, and then a chart that is no other's copy. */
    @Override
    public @Nullable Path find(String name, String range) {
        return byName.computeIfAbsent(name, this::named).stream()
                .filter(chart -> Versions.satisfies(version(chart), range))
                .findFirst()
                .orElse(null);
    }

    /** The range, unless it names exactly a chart in view. A repository may have other charts within a range. */
    String openRange(String name, String range) {
        Path chart = find(name, range);
        return chart != null && version(chart).equals(range) ? "" : range;
    }

    private Map<Path, String> findNameHolders() {
        Map<Path, String> texts = new LinkedHashMap<>();
        for (Path chart : everything.get()) {
            texts.put(
                    chart,
                    isArchive(chart)
                            ? FileNames.last(chart)
                            : files.startOf(chart.resolve(FileNames.CHART_METADATA))
                                    .source()
                                    .text());
        }
        return texts;
    }

    private List<Path> named(String name) {
        Comparator<Path> newestFirst = (one, other) -> Versions.order(version(other), version(one));
        return nameHolders.get().entrySet().stream()
                .filter(chart -> !name.isEmpty() && chart.getValue().contains(name))
                .map(Map.Entry::getKey)
                .filter(chart -> Optional.ofNullable(helm.describe(chart))
                        .filter(info -> info.name().equals(name))
                        .isPresent())
                .sorted(newestFirst.thenComparing(this::isSubchart).thenComparing(chart -> !chart.endsWith(name)))
                .toList();
    }

    private String version(Path chart) {
        return Objects.requireNonNull(helm.describe(chart)).version();
    }

    /** Whether a chart may read any of the files, which is so if they lie in it or in a chart that it depends on. */
    public boolean mayRead(Path chart, FileSet asked) {
        return asked.touches(chart)
                || (holdsAny(asked) && inputsOf(chart).stream().anyMatch(asked::touches));
    }

    /** Whether any of the files is a part of a chart. */
    public boolean holdsAny(FileSet asked) {
        return asked.touchesAny(everything.get());
    }

    private Set<Path> inputsOf(Path chart) {
        Set<Path> known = inputs.get(chart);
        if (known == null) {
            known = new HashSet<>();
            addInputs(chart, known);
            inputs.put(chart, known);
        }
        return known;
    }

    private void addInputs(Path chart, Set<Path> found) {
        if (!found.add(chart) || isArchive(chart)) {
            return;
        }
        for (String name : List.of(FileNames.CHART_METADATA, "requirements.yaml")) {
            Path file = chart.resolve(name);
            Data listing = files.tree().isFile(file)
                            && files.startOf(file).source().text().contains("dependencies")
                    ? files.read(file).first()
                    : null;
            for (Data dependency : listing == null ? List.<Data>of() : listing.items("dependencies")) {
                String repository = dependency.text("repository");
                Stream.of(
                                repository.startsWith("file://")
                                        ? Locations.resolve(chart, repository.substring("file://".length()))
                                        : null,
                                Locations.resolve(chart, "charts/" + dependency.text("name")),
                                find(dependency.text("name"), dependency.text("version")))
                        .filter(path -> path != null && isChart(path))
                        .forEach(path -> addInputs(path, found));
            }
        }
    }
}
