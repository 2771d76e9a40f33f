package dev.linttopology.render.helm;

import dev.linttopology.render.Origin;
import dev.linttopology.render.data.Data;
import dev.linttopology.render.data.MapData;
import dev.linttopology.render.data.TracedText;
import dev.linttopology.render.template.Evaluator;
import dev.linttopology.render.template.Failure;
import dev.linttopology.render.template.Template;
import dev.linttopology.render.template.TemplateFunction;
import dev.linttopology.render.template.Watcher;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** The templates of one release, each with what it is given. See https://github.com/helm/helm/blob/v4.2.0/pkg/engine/engine.go. */
final class Engine {
    private static final Map<String, TemplateFunction> FUNCTIONS = Map.of(
            "lookup", call -> call.unknown("lookup asks the cluster"),
            "getHostByName", call -> call.of(""));

    /** In the order in which Helm evaluates them. */
    final List<Unit> units = new ArrayList<>();

    final Map<String, Template> named = new HashMap<>();
    final Set<Path> files = new LinkedHashSet<>();
    private final Evaluator evaluator;
    private final MapData release;
    private final MapData capabilities;

    /**
     * One file under {@code templates}.
     *
     * @param name as Helm has it, such as {@code shop/charts/db/templates/pod.yaml}
     * @param top what the templates of its chart get as their dot
     */
    record Unit(String name, String basePath, Chart.TemplateFile file, InstalledChart owner, MapData top) {
        Data values() {
            return Objects.requireNonNullElse(top.get("Values"), top);
        }
    }

    /** The templates may change the values. */
    Engine(InstalledChart root, MapData values, Release asked, Charts charts, Watcher watcher) {
        Origin start = Objects.requireNonNull(root.chart).start();
        release = BuiltIns.release(asked, start);
        capabilities = BuiltIns.capabilities(asked.minor(), start);
        add(root, root.chart, root.name, values, true);
        // A later definition replaces an earlier one, so a chart's own win over those of its subcharts.
        units.sort(Comparator.<Unit>comparingInt(unit -> StringUtils.countMatches(unit.name, '/'))
                .thenComparing(Unit::name)
                .reversed());
        for (Unit unit : units) {
            named.put(unit.name, unit.file.template());
            unit.file.template().define(unit.file.script(), named);
        }
        evaluator = new Evaluator(named, FUNCTIONS, charts::script, watcher, start);
    }

    private MapData add(InstalledChart installed, Chart chart, String path, Data values, boolean isRoot) {
        MapData subcharts = new MapData(chart.start());
        MapData top = new MapData(chart.start())
                .put("Values", values)
                .put("Release", release)
                .put("Capabilities", capabilities)
                .put("Chart", BuiltIns.chart(chart, installed.name, isRoot))
                .put("Files", new FilesObject(chart, null, files::add))
                .put("Subcharts", subcharts);
        for (InstalledChart child : installed.children) {
            Data own = Objects.requireNonNull(values.get(child.name));
            subcharts.put(
                    child.name,
                    child.chart == null
                            ? Dependencies.missing(Objects.requireNonNull(child.listing))
                            : add(child, child.chart, path + "/charts/" + child.name, own, false));
        }
        for (Chart.TemplateFile file : installed.templates()) {
            if (!chart.isLibrary() || !file.isPrinted()) {
                files.add(file.path());
                units.add(new Unit(path + "/" + file.name(), path + "/templates", file, installed, top));
            }
        }
        return top;
    }

    /** The documents that a template prints, with their unknown parts not yet spelt. */
    List<TracedText> run(Unit unit) {
        return run(unit, Integer.MAX_VALUE);
    }

    /** Leaves out the template's text from an offset on. */
    List<TracedText> run(Unit unit, int end) {
        Origin start = unit.file.template().start();
        unit.top.put(
                "Template",
                new MapData(start)
                        .put("Name", BuiltIns.unwritten(unit.name, start))
                        .put("BasePath", BuiltIns.unwritten(unit.basePath, start)));
        TracedText text =
                evaluator.run(unit.file.template(), unit.top, end).replace(Evaluator.NO_VALUE, TracedText.EMPTY);
        return Manifests.split(text, unit.owner.doubt);
    }

    double effort() {
        return evaluator.effort();
    }

    boolean wasCutShort() {
        return evaluator.wasCutShort();
    }

    List<Failure> failures() {
        return evaluator.failures();
    }
}
