package dev.linttopology.render.gitops;

import dev.linttopology.render.Origin;
import dev.linttopology.render.data.Data;
import dev.linttopology.render.data.DataReader;
import dev.linttopology.render.data.ListData;
import dev.linttopology.render.data.MapData;
import dev.linttopology.render.data.NullData;
import dev.linttopology.render.data.Parsed;
import dev.linttopology.render.data.StringData;
import dev.linttopology.render.data.TracedText;
import dev.linttopology.render.data.UnknownData;
import dev.linttopology.render.helm.FileGlob;
import dev.linttopology.render.helm.Layer;
import dev.linttopology.render.helm.Layers;
import dev.linttopology.render.kustomize.Loader;
import dev.linttopology.render.kustomize.Trees;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.FileTree;
import dev.linttopology.source.Source;
import dev.linttopology.source.Span;
import dev.linttopology.yaml.read.Documents;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A helmfile as it is for one environment, with its bases. See pkg/state/create.go in helmfile/helmfile. */
final class HelmfileState {
    private static final int MAX_BASES = 500;

    private final Loader loader;
    private final Path folder;
    final String environment;
    private final HelmfileTemplates templates;
    private final Set<Path> files = new LinkedHashSet<>();
    private final Set<String> environments = new LinkedHashSet<>();
    private final List<Data> releases = new ArrayList<>();
    private final List<Data> helmfiles = new ArrayList<>();
    private final List<UnknownData> problems = new ArrayList<>();
    private final MapData releaseTemplates;
    private final List<Layer> defaults = new ArrayList<>();
    private final List<Layer> own = new ArrayList<>();
    private final List<Layer> overrides;
    private final Deque<Path> open = new ArrayDeque<>();
    private MapData values;
    private int bases;

    /** The overrides are the values that another helmfile gives this one. */
    HelmfileState(Loader loader, Path file, String environment, List<Layer> overrides) {
        this.loader = loader;
        this.environment = environment;
        this.overrides = overrides;
        folder = Locations.folderOf(file);
        templates = new HelmfileTemplates(loader, folder, files);
        Origin start = loader.files().startOf(file);
        releaseTemplates = new MapData(start);
        defaults.add(Layer.of(new MapData(start), start));
        values = Layers.merge(Trees.joined(defaults, overrides));
        load(file);
    }

    private void load(Path file) {
        files.add(file);
        open.push(file);
        Source source = loader.files().startOf(file).source();
        // Before version 1, helmfile took every file for a template, and some repositories still rely on that.
        boolean isTemplate = source.text().contains("{{")
                && (file.toString().endsWith(".gotmpl")
                        || source.text().contains("{{`")
                        || !loader.files().read(file).problems().isEmpty());
        int start = releases.size();
        for (Span span : Documents.split(source.text())) {
            int earlier = releases.size();
            Origin origin = new Origin(source, span);
            Supplier<Parsed> part = () -> isTemplate
                    ? DataReader.read(
                            templates.fill(new StringData(TracedText.of(origin), origin), () -> context(null)))
                    : DataReader.read(source, span);
            Parsed parsed = part.get();
            MapData before = values;
            parsed.documents().forEach(this::addSettings);
            // What a part says of environments holds for the rest of that part too.
            Parsed again = values == before || !isTemplate ? parsed : part.get();
            problems.addAll(again.problems());
            again.documents().forEach(this::addReleases);
            // A part's releases take the place of those in the file's earlier parts.
            if (releases.size() > earlier) {
                releases.subList(start, earlier).clear();
            }
        }
        open.pop();
    }

    private void addSettings(Data part) {
        for (Data base : part.items("bases")) {
            Path path = base.isKnown() ? loader.resolve(folder, base.text()) : null;
            if (path == null || !loader.mayRead(folder, path)) {
                problems.add(new UnknownData(base.origin(), "this base is not in view"));
            } else if (open.contains(path) || ++bases > MAX_BASES) {
                problems.add(new UnknownData(
                        base.origin(), "this base includes itself, or is past the limit of " + MAX_BASES));
            } else {
                load(path);
            }
        }
        part.entries("environments").forEach(entry -> environments.add(entry.name()));
        Data settings = Objects.requireNonNullElse(part.at("environments", environment), new NullData(part.origin()));
        part.items("values").forEach(entry -> addValues(entry, part, defaults));
        Trees.joined(settings.items("values"), settings.items("secrets"))
                .forEach(entry -> addValues(entry, settings, own));
    }

    private void addValues(Data entry, Data settings, List<Layer> layers) {
        for (Data found : valuesOf(entry, settings, null, file -> {})) {
            layers.add(Layer.of(found, entry.origin()));
        }
        values = Layers.merge(Trees.joined(Trees.joined(defaults, own), overrides));
    }

    private void addReleases(Data part) {
        releases.addAll(part.items("releases"));
        helmfiles.addAll(part.items("helmfiles"));
        part.entries("templates").forEach(releaseTemplates::put);
        Stream.of(part, part.get("releases"), part.get("bases"), part.get("helmfiles"))
                .map(data -> data instanceof UnknownData unknown
                        ? unknown
                        : data instanceof ListData list ? list.rest() : null)
                .filter(Objects::nonNull)
                .forEach(problems::add);
    }

    /** What an item of {@code values} holds: itself, or the content of the files that it names, each of which is reported. */
    List<Data> valuesOf(Data entry, Data settings, @Nullable Data release, Consumer<Path> reported) {
        if (!(entry instanceof StringData written)) {
            return List.of(entry);
        }
        StringData name = fill(written, release);
        Path path = name.isKnown() ? loader.resolve(folder, name.value()) : null;
        List<Path> found = path == null ? List.of() : matching(path);
        found.forEach(reported);
        if (!found.isEmpty()) {
            return found.stream()
                    .map(file -> templates.valuesIn(file, () -> context(release)))
                    .toList();
        }
        // A file elsewhere on the machine that deploys may well exist there.
        boolean isOptional = List.of("Warn", "Info", "Debug").contains(settings.text("missingFileHandler"));
        if (path != null && isOptional && !name.value().startsWith("/")) {
            files.add(path);
            return List.of();
        }
        UnknownData unknown = name.traced().firstUnknown();
        String what = path == null ? "a file of values" : "the values file " + name.value();
        return List.of(
                unknown != null
                        ? unknown
                        : new UnknownData(
                                entry.origin(),
                                what + " is not in view",
                                "name the build under builds: in the configuration"));
    }

    /** The files that a path names, in which the last two steps may be patterns. */
    List<Path> matching(Path path) {
        FileTree tree = loader.files().tree();
        Stream<Path> found = Stream.of(path);
        if (path.toString().contains("*") && path.getNameCount() > 2) {
            Path holder = Locations.folderOf(path);
            found = tree.list(Locations.folderOf(holder)).stream()
                    .filter(other -> FileGlob.matches(FileNames.last(holder), FileNames.last(other)))
                    .flatMap(other -> tree.list(other).stream())
                    .filter(other -> FileGlob.matches(FileNames.last(path), FileNames.last(other)));
        }
        return found.filter(file -> loader.mayRead(folder, file)).toList();
    }

    StringData fill(StringData text, @Nullable Data release) {
        return templates.fill(text, () -> context(release));
    }

    private MapData context(@Nullable Data release) {
        return HelmfileTemplates.context(environment, values, release);
    }

    Path folder() {
        return folder;
    }

    /** Those read so far. */
    Set<Path> files() {
        return files;
    }

    Set<String> environments() {
        return environments;
    }

    List<Data> releases() {
        return releases;
    }

    List<Data> helmfiles() {
        return helmfiles;
    }

    List<UnknownData> problems() {
        return problems;
    }

    MapData releaseTemplates() {
        return releaseTemplates;
    }

    MapData values() {
        return values;
    }
}
