package dev.linttopology.render.gitops;

import dev.linttopology.render.Origin;
import dev.linttopology.render.data.Data;
import dev.linttopology.render.data.DataReader;
import dev.linttopology.render.data.ListData;
import dev.linttopology.render.data.MapData;
import dev.linttopology.render.data.StringData;
import dev.linttopology.render.data.UnknownData;
import dev.linttopology.render.helm.FileGlob;
import dev.linttopology.render.kustomize.Refusal;
import dev.linttopology.render.kustomize.Trees;
import dev.linttopology.source.FileNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Gives the parameters of an ApplicationSet's generators. See applicationset/generators in argoproj/argo-cd. */
final class SetGenerators {
    static final int MAX_APPLICATIONS = 5000;

    private static final Pattern WILDCARD = Pattern.compile("[*?\\[{\\\\]");

    private final BuildContext context;
    private final Path top;
    private final SetTemplates templates;

    /** The parameters of one Application, which are open if they come from outside the repository, and the files that gave them. */
    record Parameters(MapData values, List<Origin> writers) {}

    SetGenerators(BuildContext context, Path top, SetTemplates templates) {
        this.context = context;
        this.top = top;
        this.templates = templates;
    }

    List<Parameters> of(Data generator) {
        List<Parameters> all = new ArrayList<>();
        for (MapData.Entry entry : generator.entries()) {
            Data settings = entry.value();
            List<Parameters> found = switch (entry.name()) {
                case "selector" -> List.of();
                case "list" -> list(settings);
                case "git" -> git(settings);
                case "matrix" -> matrix(settings);
                case "merge" -> merge(settings);
                default -> List.of(unknown(entry.key().origin(), "the " + entry.name() + " generator asks a server"));
            };
            found.stream().map(parameters -> withValues(parameters, settings)).forEach(all::add);
        }
        Data selector = generator.get("selector");
        all.removeIf(parameters -> selector != null && !isSelected(parameters.values, selector));
        refuseOverLimit(all.size(), generator);
        return all;
    }

    private static void refuseOverLimit(long count, Data generator) {
        if (count > MAX_APPLICATIONS) {
            throw new Refusal(generator.origin(), "past the limit of " + MAX_APPLICATIONS + " Applications in one set");
        }
    }

    private static Parameters unknown(Origin where, String cause) {
        return new Parameters(
                new MapData(where)
                        .open(new UnknownData(where, cause, "name each build under builds: in the configuration")),
                List.of());
    }

    private Parameters withValues(Parameters parameters, Data settings) {
        Data values = settings.get("values");
        if (values == null) {
            return parameters;
        }
        MapData all = parameters.values.shallowCopy().put("values", templates.fill(values, parameters.values));
        return new Parameters(templates.shaped(all), parameters.writers);
    }

    private List<Parameters> list(Data settings) {
        Data listed = settings.get("elementsYaml") instanceof StringData text
                ? DataReader.read(text).first()
                : null;
        List<Data> elements = Trees.joined(
                settings.items("elements"),
                listed instanceof UnknownData ? List.of(listed) : listed == null ? List.of() : listed.items());
        return elements.stream()
                .map(element -> element instanceof MapData map
                        ? new Parameters(templates.shaped(map), List.of())
                        : unknown(element.origin(), "this element is unknown"))
                .toList();
    }

    private List<Parameters> git(Data settings) {
        boolean ofFiles = settings.get("files") != null;
        List<Data> patterns = settings.items(ofFiles ? "files" : "directories");

        List<String> starts = patterns.stream()
                .map(pattern -> FileNames.prefixBelow(top, WILDCARD.split(pattern.text("path"), 2)[0]))
                .toList();
        Set<Path> candidates = new TreeSet<>();
        for (Path file : starts.stream()
                .flatMap(start -> context.paths().startingWith(start).stream())
                .toList()) {
            if (ofFiles && file.startsWith(top)) {
                candidates.add(file);
            }
            Path folder = file.getParent();
            while (!ofFiles
                    && folder != null
                    && folder.startsWith(top)
                    && !folder.equals(top)
                    && candidates.add(folder)) {
                folder = folder.getParent();
            }
        }
        List<Parameters> all = new ArrayList<>();
        for (Path path : candidates) {
            String name = FileNames.relative(top, path);
            List<Data> matching = patterns.stream()
                    .filter(pattern -> matches(pattern.text("path"), name, ofFiles))
                    .toList();
            if (!matching.isEmpty()
                    && matching.stream()
                            .noneMatch(pattern -> pattern.text("exclude").equals("true"))) {
                all.addAll(parametersOf(path, ofFiles, settings, matching.get(0).origin()));
            }
        }
        return all.isEmpty() ? List.of(unknown(settings.origin(), "the git generator matches nothing in view")) : all;
    }

    /** Files are matched as git does it, where a star crosses folders. Hidden folders are never matched. */
    private static boolean matches(String pattern, String name, boolean isFile) {
        return isFile
                ? FileGlob.matches(pattern.replaceAll("\\*+", "**"), name)
                : !name.startsWith(".")
                        && !name.contains("/.")
                        && FileGlob.matches(pattern.replaceAll("\\*+", "*"), name);
    }

    private List<Parameters> parametersOf(Path path, boolean isFile, Data settings, Origin origin) {
        Data content = isFile ? context.files().read(path).first() : null;
        List<Parameters> all = new ArrayList<>();
        for (Data object : content instanceof ListData
                ? content.items()
                : List.of(content == null ? new MapData(origin) : content)) {
            MapData values = object instanceof MapData map
                    ? map.shallowCopy()
                    : new MapData(origin).open(object instanceof UnknownData problem ? problem : null);
            addPath(values, path, isFile, settings.text("pathParamPrefix"), origin);
            all.add(new Parameters(
                    templates.shaped(values), isFile ? List.of(context.files().startOf(path)) : List.of()));
        }
        return all;
    }

    private void addPath(MapData values, Path path, boolean isFile, String prefix, Origin origin) {
        String folder = FileNames.relative(top, isFile ? Locations.folderOf(path) : path);
        List<Data> segments = Stream.of((folder.isEmpty() ? "." : folder).split("/", -1))
                .<Data>map(segment -> StringData.of(segment, origin))
                .toList();
        MapData parts = new MapData(origin);
        BiConsumer<String, String> add = (key, name) -> parts.put(key, StringData.of(name, origin))
                .put(key + "Normalized", StringData.of(SetTemplates.normalized(name), origin));
        add.accept("basename", segments.get(segments.size() - 1).text());
        if (isFile) {
            add.accept("filename", FileNames.last(path));
        }
        StringData whole = StringData.of(folder.isEmpty() ? "." : folder, origin);
        if (templates.isGo()) {
            parts.put("path", whole).put("segments", new ListData(segments, origin));
            values.put(
                    prefix.isEmpty() ? "path" : prefix,
                    prefix.isEmpty() ? parts : new MapData(origin).put("path", parts));
            return;
        }
        String name = prefix.isEmpty() ? "path" : prefix + ".path";
        values.put(name, whole);
        parts.all().forEach(part -> values.put(name + "." + part.name(), part.value()));
        for (int index = 0; index < segments.size(); index++) {
            values.put(name + "[" + index + "]", segments.get(index));
        }
    }

    /** The second generator may use the parameters of the first, which win. */
    private List<Parameters> matrix(Data settings) {
        List<Data> generators = settings.items("generators");
        if (generators.size() != 2) {
            throw new Refusal(settings.origin(), "a matrix needs two generators");
        }
        List<Parameters> all = new ArrayList<>();
        for (Parameters first : of(generators.get(0))) {
            Data second = generators.get(1);
            for (Parameters other : of(withoutValues(second, first.values))) {
                all.add(combined(other, first));
            }
            refuseOverLimit(all.size(), settings);
        }
        return all;
    }

    /** A generator's own {@code values} are filled later, from its own parameters. */
    private Data withoutValues(Data generator, MapData parameters) {
        return Trees.mapChildren(
                generator,
                settings -> settings instanceof MapData map && map.get("values") != null
                        ? Trees.put(
                                (MapData) templates.fill(Trees.put(map, "values", null), parameters),
                                "values",
                                map.get("values"))
                        : templates.fill(settings, parameters));
    }

    private List<Parameters> merge(Data settings) {
        List<Data> generators = settings.items("generators");
        List<Parameters> all = new ArrayList<>(generators.isEmpty() ? List.of() : of(generators.get(0)));
        Function<Parameters, List<String>> key = parameters -> settings.items("mergeKeys").stream()
                .map(name -> parameters.values.text(name.text())
                        + (templates.isGo() ? parameters.values.text(StringUtils.split(name.text(), '.')) : ""))
                .toList();
        for (Data generator : generators.stream().skip(1).toList()) {
            for (Parameters upper : of(generator)) {
                all.replaceAll(lower -> upper.values.rest() != null || lower.values.rest() != null
                        ? unknown(generator.origin(), "what this generator overrides is known only to Argo CD")
                        : key.apply(lower).equals(key.apply(upper)) ? combined(lower, upper) : lower);
            }
        }
        return all;
    }

    /** Parameters from a server are taken not to hide those that were written beside them. */
    private static Parameters combined(Parameters lower, Parameters upper) {
        MapData values = lower.values.shallowCopy().open(upper.values.rest());
        for (MapData.Entry entry : upper.values.all()) {
            boolean nested = entry.value() instanceof MapData && values.get(entry.name()) instanceof MapData;
            values.put(
                    !nested
                            ? entry
                            : entry.with(combined(
                                            new Parameters(
                                                    (MapData) Objects.requireNonNull(values.get(entry.name())),
                                                    List.of()),
                                            new Parameters((MapData) entry.value(), List.of()))
                                    .values));
        }
        return new Parameters(values, Trees.joined(lower.writers, upper.writers));
    }

    private static boolean isSelected(MapData parameters, Data selector) {
        MapData flat = new SetTemplates(false).shaped(parameters);
        boolean selected = selector.entries("matchLabels").stream()
                .allMatch(label -> flat.text(label.name()).equals(label.value().text()));
        for (Data expression : selector.items("matchExpressions")) {
            Data value = flat.get(expression.text("key"));
            boolean listed = value != null
                    && expression.items("values").stream()
                            .anyMatch(item -> item.text().equals(value.text()));
            selected &= switch (expression.text("operator")) {
                case "In" -> listed;
                case "NotIn" -> !listed;
                case "Exists" -> value != null;
                default -> value == null;
            };
        }
        return selected || !flat.isKnown();
    }
}
