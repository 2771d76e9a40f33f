package dev.linttopology.render.gitops;

import dev.linttopology.render.ClusterName;
import dev.linttopology.render.Upstream;
import dev.linttopology.render.data.Data;
import dev.linttopology.render.data.ListData;
import dev.linttopology.render.data.MapData;
import dev.linttopology.render.data.StringData;
import dev.linttopology.render.data.TooLargeException;
import dev.linttopology.render.data.TracedText;
import dev.linttopology.render.data.UnknownData;
import dev.linttopology.render.helm.Layer;
import dev.linttopology.render.kustomize.Kustomization;
import dev.linttopology.render.kustomize.Trees;
import dev.linttopology.source.FileNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** Plans the releases of a helmfile, in each of its environments. See https://helmfile.readthedocs.io. */
public final class Helmfiles {
    private static final String KIND = "Release";
    private static final String DEFAULT_ENVIRONMENT = "default";
    private static final int MAX_DEPTH = 10;
    private static final int MAX_STATES = 5000;

    private final BuildContext context;
    private final Path root;
    private final Map<String, List<DefinedPlan>> byEnvironment = new LinkedHashMap<>();
    private final Set<Path> included = new HashSet<>();
    private final Set<String> environments = new LinkedHashSet<>();
    private int states;
    /** A first pass only finds the environments. */
    private boolean knowsEnvironments;

    public Helmfiles(BuildContext context, Path file) {
        this.context = context;
        root = file;
        plansIn(DEFAULT_ENVIRONMENT);
        knowsEnvironments = true;
        for (String environment : environments.isEmpty() ? List.of(DEFAULT_ENVIRONMENT) : List.copyOf(environments)) {
            byEnvironment.put(environment, plansIn(environment));
        }
        included.remove(file);
    }

    public static boolean isHelmfile(Path file) {
        if (!file.toString().contains("helmfile.")) {
            return false;
        }
        String name = FileNames.last(file).replace(".gotmpl", "");
        boolean isYaml = FileNames.isYaml(name);
        return isYaml
                && (name.startsWith("helmfile.") || Locations.folderOf(file).endsWith("helmfile.d"));
    }

    /** The environments that it declares, or else the default one. */
    public Map<String, List<DefinedPlan>> byEnvironment() {
        return byEnvironment;
    }

    /** The files that it reads, among which are other helmfiles. */
    public Set<Path> included() {
        return included;
    }

    private List<DefinedPlan> plansIn(String environment) {
        List<DefinedPlan> plans = new ArrayList<>();
        states = 0;
        try {
            collect(root, environment, List.of(), Set.of(), 0, plans);
        } catch (TooLargeException e) {
            plans.add(absent(
                    new UnknownData(context.files().startOf(root), String.valueOf(e.getMessage())), Set.of(root)));
        }
        return plans;
    }

    private void collect(
            Path file, String environment, List<Layer> overrides, Set<Path> outer, int depth, List<DefinedPlan> plans) {
        if (depth > MAX_DEPTH || ++states > MAX_STATES) {
            throw new TooLargeException("past the limit of " + MAX_DEPTH + " levels or " + MAX_STATES + " helmfiles");
        }
        HelmfileState state = new HelmfileState(context.loader(), file, environment, overrides);
        state.files().addAll(outer);
        Set<Path> shared = Set.copyOf(state.files());
        environments.addAll(state.environments());
        included.addAll(shared);
        List<UnknownData> problems = new ArrayList<>(state.problems());
        for (Data entry : state.helmfiles()) {
            Path path = context.loader().resolve(state.folder(), entry.text() + entry.text("path"));
            List<Path> found = path == null ? List.of() : state.matching(path);
            List<Layer> given = entry.items("values").stream()
                    .flatMap(item -> state.valuesOf(item, entry, null, read -> {}).stream())
                    .map(values -> Layer.of(values, entry.origin()))
                    .toList();
            found.forEach(inner -> collect(inner, environment, given, state.files(), depth + 1, plans));
            if (found.isEmpty()) {
                problems.add(new UnknownData(entry.origin(), "this helmfile is not in view"));
            }
        }
        // A helmfile that declares environments takes no part in any other.
        boolean takesPart = state.environments().isEmpty()
                || state.environments().contains(environment)
                || environment.equals(DEFAULT_ENVIRONMENT);
        for (Data written : knowsEnvironments && takesPart ? state.releases() : List.<Data>of()) {
            if (written instanceof MapData map) {
                MapData release = filled(state, inheriting(state, map, 0));
                if (isInstalled(state, release)) {
                    state.files().retainAll(shared);
                    Plan plan = plan(state, release);
                    plans.add(new DefinedPlan(
                            KIND,
                            release.text("name"),
                            release.text("namespace"),
                            Set.copyOf(state.files()),
                            plan,
                            upstream(state, release)));
                }
            }
        }
        problems.stream().limit(1).forEach(problem -> plans.add(absent(problem, shared)));
    }

    private DefinedPlan absent(UnknownData cause, Set<Path> files) {
        return new DefinedPlan(KIND, "?", "", files, AbsentPlan.of(context, "", cause), Upstream.NONE);
    }

    /** Lists are joined, and of other fields the release's own wins. */
    private static MapData inheriting(HelmfileState state, MapData release, int depth) {
        if (release.items("inherit").isEmpty() || depth > MAX_DEPTH / 2) {
            return release;
        }
        List<MapData> parts = new ArrayList<>();
        for (Data item : release.items("inherit").stream().limit(MAX_DEPTH).toList()) {
            if (state.releaseTemplates().get(item.text("template")) instanceof MapData template) {
                MapData part = inheriting(state, template, depth + 1).shallowCopy();
                item.items("except").forEach(field -> part.remove(field.text()));
                parts.add(part);
            }
        }
        parts.add(release);
        MapData merged = new MapData(release.origin()).open(release.rest());
        for (MapData part : parts) {
            for (MapData.Entry entry : part.all()) {
                if (!(merged.get(entry.name()) instanceof ListData)) {
                    merged.put(entry);
                } else {
                    merged = Trees.append(merged, entry.name(), entry.value().items());
                }
            }
        }
        return merged;
    }

    private static MapData filled(HelmfileState state, MapData written) {
        MapData release = written;
        for (String field : List.of(
                "name", "namespace", "chart", "version", "installedTemplate", "valuesTemplate", "setTemplate")) {
            MapData seen = release;
            Data value = release.get(field);
            if (value != null) {
                release = Trees.put(release, field, Trees.mapStrings(value, text -> state.fill(text, seen)));
            }
        }
        return release;
    }

    /** A release of which that is unknown is judged, since somewhere it is installed. */
    private static boolean isInstalled(HelmfileState state, Data release) {
        String condition = release.text("condition");
        return !release.text("installed").equals("false")
                && !release.text("installedTemplate").strip().equals("false")
                && (condition.isEmpty()
                        || !state.values()
                                .text(StringUtils.split(condition, '.'))
                                .equals("false"));
    }

    private Plan plan(HelmfileState state, MapData release) {
        ReleaseValues values = new ReleaseValues(context.loader());
        for (String field : List.of("valuesTemplate", "values", "secrets")) {
            for (Data entry : release.items(field)) {
                state.valuesOf(entry, release, release, values::notes)
                        .forEach(found -> values.add(withoutReferences(found), entry.origin()));
            }
            Data list = release.get(field);
            values.add(
                    list instanceof ListData known ? known.rest() : list instanceof UnknownData ? list : null,
                    release.origin());
        }
        for (String field : List.of("setTemplate", "set", "setString")) {
            release.items(field).forEach(item -> addSet(item, field.equals("setString"), values));
        }
        ReleasePlan.Settings settings = new ReleasePlan.Settings(
                release.origin(),
                release.text("name"),
                release.text("namespace"),
                Destination.ANY
                        .in(new ClusterName(
                                ClusterName.Sort.ENVIRONMENT,
                                state.environment.equals(DEFAULT_ENVIRONMENT) ? "" : state.environment))
                        .plus(state.files().stream()
                                .filter(context.files().tree()::isFile)
                                .toList()),
                values,
                postRenderers(state, release));
        String name = release.text("chart");
        Path local = name.isEmpty() ? null : context.loader().resolve(state.folder(), name);
        boolean isPath = isPath(state, name);
        String last = name.substring(name.lastIndexOf('/') + 1);
        Path chart = isPath ? local : context.charts().find(last, release.text("version"));
        if (chart != null && context.charts().isChart(chart)) {
            return new ReleasePlan(context, chart, settings);
        }
        UnknownData cause = ChartInflation.outOfView(
                Trees.originOf(release, "chart"), isPath ? name : last, release.text("version"));
        return new AbsentPlan(context, KIND + "/" + release.text("name"), cause, settings);
    }

    private boolean isPath(HelmfileState state, String chart) {
        Path local = chart.isEmpty() ? null : context.loader().resolve(state.folder(), chart);
        return chart.startsWith(".")
                || chart.startsWith("/")
                || (local != null && context.files().tree().isFolder(local));
    }

    private Upstream upstream(HelmfileState state, Data release) {
        String chart = release.text("chart");
        String name = chart.substring(chart.lastIndexOf('/') + 1);
        return isPath(state, chart)
                ? Upstream.NONE
                : new Upstream(
                        () -> chart + " " + context.charts().openRange(name, release.text("version")),
                        () -> true,
                        true);
    }

    /** Helmfile fetches a value such as {@code ref+vault://path} from elsewhere. */
    private static Data withoutReferences(Data values) {
        return Trees.mapStrings(
                values,
                text -> text.value().contains("ref+") && text.value().contains("://")
                        ? new UnknownData(text.origin(), "helmfile fetches this value from elsewhere")
                        : text);
    }

    private static void addSet(Data item, boolean asString, ReleaseValues values) {
        Data value = item.get("value");
        if (item.get("values") instanceof ListData list) {
            TracedText.Builder joined = new TracedText.Builder().append("{");
            list.values()
                    .forEach(one -> joined.append(joined.length() > 1 ? "," : "")
                            .append(Trees.asString(one).traced()));
            value = new StringData(joined.append("}").build(), list.origin());
        } else if (item.get("file") != null) {
            value = new UnknownData(item.origin(), "a file under set is not read");
        }
        // Helmfile passes no argument for an empty value.
        if (item.get("name") instanceof StringData name
                && value != null
                && !Trees.asString(value).value().isEmpty()) {
            values.add(Layer.at(name, Trees.asString(withoutReferences(value)), asString));
        }
    }

    private static List<Kustomization> postRenderers(HelmfileState state, MapData release) {
        Function<String, List<Data>> listed = field -> release.items(field).stream()
                .flatMap(entry -> state.valuesOf(entry, release, release, read -> {}).stream())
                .toList();
        MapData settings = new MapData(release.origin());
        for (String field : List.of("transformers", "postRenderer")) {
            settings.open(
                    release.get(field) == null
                            ? null
                            : new UnknownData(
                                    Trees.originOf(release, field), "helmfile's " + field + " cannot be followed"));
        }
        Kustomization patches = new Kustomization(state.folder(), settings)
                .plus("patchesStrategicMerge", listed.apply("strategicMergePatches"))
                .plus("patchesJson6902", listed.apply("jsonPatches"));
        return patches.settings().size() == 0 && settings.rest() == null ? List.of() : List.of(patches);
    }
}
