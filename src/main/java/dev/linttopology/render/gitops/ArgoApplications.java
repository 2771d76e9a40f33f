package dev.linttopology.render.gitops;

import dev.linttopology.render.ClusterName;
import dev.linttopology.render.Origin;
import dev.linttopology.render.Upstream;
import dev.linttopology.render.data.BooleanData;
import dev.linttopology.render.data.Data;
import dev.linttopology.render.data.MapData;
import dev.linttopology.render.data.NullData;
import dev.linttopology.render.data.StringData;
import dev.linttopology.render.data.TracedText;
import dev.linttopology.render.data.UnknownData;
import dev.linttopology.render.helm.FileGlob;
import dev.linttopology.render.helm.Layer;
import dev.linttopology.render.kustomize.Kustomization;
import dev.linttopology.render.kustomize.Resource;
import dev.linttopology.render.kustomize.StrategicMerge;
import dev.linttopology.render.kustomize.Trees;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.FileTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Plans the sources of an Argo CD Application. See https://argo-cd.readthedocs.io/en/stable/user-guide/helm/. */
final class ArgoApplications {
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{?(ARGOCD_\\w+|KUBE_\\w+)}?");

    private static final String OWN_SERVER = "https://kubernetes.default.svc";

    private final BuildContext context;
    private final Resource application;
    private final Path file;
    private final Path top;
    private final String namespace;
    private final Set<Path> files;

    private final Destination destination;

    ArgoApplications(BuildContext context, Resource application, Destination outer) {
        this.context = context;
        this.application = application;
        file = Locations.fileOf(application.from());
        String anyPath = Stream.concat(
                        Stream.ofNullable(application.data().at("spec", "source")),
                        application.data().items("spec", "sources").stream())
                .flatMap(source -> Stream.concat(
                        Stream.of(source.text("path")),
                        source.items("helm", "valueFiles").stream()
                                .map(entry -> StringUtils.substringAfter(entry.text(), "/"))))
                .filter(path -> !path.isEmpty())
                .findFirst()
                .orElse("");
        top = Locations.rootFor(context, file, anyPath, false);
        namespace = application.data().text("spec", "destination", "namespace");
        files = application.files();
        destination = outer.plus(file).in(clusterOf(application.data(), outer));
    }

    /** Argo CD's own cluster is the one that the Application itself is deployed to. */
    private static ClusterName clusterOf(Data application, Destination outer) {
        String server = Strings.CS.removeEnd(application.text("spec", "destination", "server"), "/");
        String name = application.text("spec", "destination", "name");
        if (server.equals(OWN_SERVER) || name.equals("in-cluster")) {
            return outer.cluster().isKnown() ? outer.cluster() : new ClusterName(ClusterName.Sort.SERVER, OWN_SERVER);
        }
        return server.isEmpty()
                ? new ClusterName(ClusterName.Sort.NAME, name)
                : new ClusterName(ClusterName.Sort.SERVER, server);
    }

    /** A folder of plain manifests is no build: those are judged as they stand. */
    List<DefinedPlan> plans() {
        List<Data> listed = application.data().items("spec", "sources");
        List<Data> sources = (listed.isEmpty()
                        ? Stream.ofNullable(application.data().at("spec", "source"))
                        : listed.stream())
                .filter(source ->
                        source.get("ref") == null || source.get("path") != null || source.get("chart") != null)
                .toList();
        List<DefinedPlan> plans = new ArrayList<>();
        for (Data source : sources) {
            Plan plan = plan(source);
            String label = application.id().name()
                    + (sources.size() > 1 ? " (" + source.text("chart") + source.text("path") + ")" : "");
            if (plan != null) {
                plans.add(new DefinedPlan(
                        "Application",
                        label,
                        application.id().namespace(),
                        files,
                        plan,
                        new Upstream(
                                () -> revision(source, listed),
                                () -> !chartName(source).isEmpty()
                                        || Upstream.pins(ClusterObjects.written(source.get("targetRevision"))),
                                !chartName(source).isEmpty())));
            }
        }
        return plans;
    }

    /** Values files may come from the sources that have a {@code ref}. */
    private String revision(Data source, List<Data> all) {
        return Stream.concat(Stream.of(source), all.stream().filter(other -> other.get("ref") != null))
                .map(each -> {
                    String target = ClusterObjects.written(each.get("targetRevision"));
                    return each.text("repoURL") + " "
                            + context.charts().openRange(chartName(each), target.equals("HEAD") ? "" : target);
                })
                .toList()
                .toString();
    }

    /** Empty unless the source is a chart repository. */
    private static String chartName(Data source) {
        String url = source.text("repoURL");
        String name = source.get("chart") != null ? source.text("chart") : url.startsWith("oci://") ? url : "";
        return name.substring(name.lastIndexOf('/') + 1);
    }

    private @Nullable Plan plan(Data source) {
        if (source.get("chart") != null || source.text("repoURL").startsWith("oci://")) {
            String name = chartName(source);
            Data revision = source.get("targetRevision");
            Path chart = revision == null || revision.isKnown()
                    ? context.charts().find(name, source.text("targetRevision"))
                    : null;
            return release(
                    source,
                    chart,
                    ChartInflation.outOfView(Trees.originOf(source, "chart"), name, source.text("targetRevision")));
        }
        Data path = source.get("path");
        Path folder = path != null && !path.isKnown() ? null : Locations.inRepository(top, top, source.text("path"));
        if (folder == null || !context.files().tree().isFolder(folder)) {
            return absent(source, path);
        }
        if (source.get("plugin") != null) {
            return AbsentPlan.of(
                    context,
                    application,
                    new UnknownData(
                            Trees.originOf(source, "plugin"),
                            "Argo CD's plugins are not run",
                            "check what the plugin prints as well"),
                    List.of());
        }
        Kustomization kustomization = context.loader().kustomizationIn(folder);
        if (source.get("directory") == null
                && source.get("kustomize") == null
                && context.charts().isChart(folder)
                && (kustomization == null || source.get("helm") != null)) {
            return release(overridden(source, folder), folder, AbsentPlan.noPath(source.origin(), ""));
        }
        if (source.get("directory") == null && source.get("helm") == null && kustomization != null) {
            return new KustomizePlan(
                    context,
                    edited(kustomization, overridden(source, folder)),
                    application.from(),
                    namespace,
                    destination);
        }
        return source.get("helm") != null || source.get("kustomize") != null ? absent(source, path) : null;
    }

    private Plan absent(Data source, @Nullable Data path) {
        UnknownData unknown =
                path == null ? null : Trees.asString(path).traced().firstUnknown();
        return release(
                source,
                null,
                unknown != null ? unknown : AbsentPlan.noPath(Trees.originOf(source, "path"), source.text("path")));
    }

    /** Files beside the chart or kustomization may override the source's settings. */
    private Data overridden(Data source, Path folder) {
        Data result = source;
        for (String name : List.of(
                ".argocd-source.yaml", ".argocd-source-" + application.id().name() + ".yaml")) {
            Path path = Locations.resolve(folder, name);
            if (path != null
                    && context.loader().mayRead(folder, path)
                    && context.files().read(path).first() instanceof MapData changes) {
                files.add(path);
                result = Objects.requireNonNullElse(StrategicMerge.apply(result, changes), result);
            }
        }
        return result;
    }

    /** Argo CD runs {@code kustomize edit} on a copy of the kustomization. */
    private static Kustomization edited(Kustomization kustomization, Data source) {
        Data options = source.get("kustomize");
        if (options == null) {
            return kustomization;
        }
        Kustomization result = kustomization;
        for (String field : List.of("namePrefix", "nameSuffix", "namespace")) {
            result = result.with(field, options.get(field));
        }
        for (String field : List.of("patches", "components", "replicas")) {
            result = result.plus(field, options.items(field));
        }
        if (options.get("commonLabels") instanceof MapData labels) {
            Origin origin = labels.origin();
            MapData entry = new MapData(origin)
                    .put("pairs", labels)
                    .put(
                            "includeSelectors",
                            new BooleanData(
                                    !options.text("labelWithoutSelector").equals("true"), origin))
                    .put(
                            "includeTemplates",
                            new BooleanData(
                                    options.text("labelIncludeTemplates").equals("true"), origin));
            MapData common = kustomization.settings().get("commonLabels") instanceof MapData own
                    ? own.shallowCopy()
                    : new MapData(origin);
            labels.all().stream()
                    .filter(label -> common.get(label.name()) != null)
                    .forEach(common::put);
            result = result.plus("labels", List.of(entry)).with("commonLabels", common);
        }
        return result;
    }

    private Plan release(Data source, @Nullable Path chart, UnknownData whyAbsent) {
        Data helm = Objects.requireNonNullElse(source.get("helm"), new NullData(source.origin()));
        ReleaseValues values = new ReleaseValues(context.loader());
        helm.items("valueFiles")
                .forEach(entry -> addValuesFiles(
                        entry, chart, helm.text("ignoreMissingValueFiles").equals("true"), values));
        String inline = Trees.isNothing(helm.get("valuesObject")) ? "values" : "valuesObject";
        values.add(helm.get(inline), Trees.originOf(helm, inline));
        // Helm applies every --set before any --set-string.
        for (boolean asString : List.of(false, true)) {
            for (Data parameter : helm.items("parameters")) {
                if (parameter.text("forceString").equals("true") == asString
                        && parameter.get("name") instanceof StringData name) {
                    Data value =
                            Objects.requireNonNullElse(parameter.get("value"), StringData.of("", parameter.origin()));
                    values.add(Layer.at(name, withEnvironment(Trees.asString(value)), asString));
                }
            }
        }
        for (Data parameter : helm.items("fileParameters")) {
            if (parameter.get("name") instanceof StringData name) {
                values.add(Layer.at(
                        name,
                        Trees.asString(new UnknownData(parameter.origin(), "a file parameter is not read")),
                        true));
            }
        }
        Kustomization empty = new Kustomization(Locations.folderOf(file), new MapData(application.from()));
        List<Kustomization> patches =
                chart == null ? List.of(empty.plus("patches", source.items("kustomize", "patches"))) : List.of();
        String release = helm.text("releaseName").isEmpty() ? application.id().name() : helm.text("releaseName");
        ReleasePlan.Settings settings = new ReleasePlan.Settings(
                application.from(),
                release,
                helm.text("namespace").isEmpty() ? namespace : helm.text("namespace"),
                destination,
                values,
                patches);
        return chart == null
                ? new AbsentPlan(context, application.id().subject(), whyAbsent, settings)
                : new ReleasePlan(context, chart, settings);
    }

    private void addValuesFiles(Data entry, @Nullable Path chart, boolean mayBeMissing, ReleaseValues values) {
        StringData expanded = withEnvironment(Trees.asString(entry));
        String text = expanded.value();
        boolean isReference = text.startsWith("$") && text.contains("/");
        Path path = !expanded.isKnown()
                ? null
                : isReference
                        ? Locations.inRepository(top, top, text.substring(text.indexOf('/')))
                        : chart == null
                                ? null
                                : Locations.inRepository(chart.startsWith(top) ? top : chart, chart, text);
        Path folder = isReference || chart == null ? top : chart;
        FileTree tree = context.files().tree();
        if (path != null && text.contains("*")) {
            String glob = FileNames.relative(top, path);
            List<Path> matches = context.paths().all().stream()
                    .filter(other -> other.startsWith(top) && FileGlob.matches(glob, FileNames.relative(top, other)))
                    .sorted()
                    .toList();
            matches.forEach(match -> values.addFile(folder, match, entry));
            if (!matches.isEmpty()) {
                return;
            }
        }
        // A file that is missing beside ours is missing indeed, and one in a folder that we lack may be in another
        // repository.
        if (path != null && mayBeMissing && !tree.isFile(path) && (!isReference || isOfThisRepository(path))) {
            values.files().add(path);
        } else {
            values.addFile(folder, path, entry);
        }
    }

    private boolean isOfThisRepository(Path path) {
        return !path.equals(top)
                && (top.equals(path.getParent())
                        || context.files()
                                .tree()
                                .isFolder(top.resolve(top.relativize(path).getName(0))));
    }

    /** Argo CD sets variables for each build, of which only the Application's own name and namespace are known here. */
    private StringData withEnvironment(StringData string) {
        TracedText.Builder out = new TracedText.Builder();
        int from = 0;
        for (Matcher found = VARIABLE.matcher(string.value()); found.find(); from = found.end()) {
            out.append(string.traced(), from, found.start())
                    .append(
                            switch (found.group(1)) {
                                case "ARGOCD_APP_NAME" ->
                                    TracedText.of(application.id().name(), string.origin());
                                case "ARGOCD_APP_NAMESPACE" -> TracedText.of(namespace, string.origin());
                                default ->
                                    TracedText.unknown(new UnknownData(
                                            string.origin(), found.group(1) + " is known only to Argo CD"));
                            });
        }
        return from == 0
                ? string
                : new StringData(
                        out.append(string.traced(), from, string.value().length())
                                .build(),
                        string.origin());
    }
}
