package dev.linttopology.render.helm;

import dev.linttopology.render.data.DataFiles;
import dev.linttopology.render.data.DataReader;
import dev.linttopology.render.data.Parsed;
import dev.linttopology.render.template.Script;
import dev.linttopology.source.InputException;
import dev.linttopology.source.Lazy;
import dev.linttopology.source.Source;
import dev.linttopology.source.WeakLazy;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The charts of a run, each loaded once. Files with the same text share one parsed script. */
final class Charts {
    private final DataFiles files;
    private final Map<Path, Chart> loaded = new ConcurrentHashMap<>();
    private final Map<String, WeakLazy<Script>> scripts;
    private final Map<String, Lazy<Boolean>> placing = new ConcurrentHashMap<>();
    private final Map<Chart, ReleaseFacts.Shared> facts = new ConcurrentHashMap<>();

    Charts(DataFiles files, Map<String, WeakLazy<Script>> scripts) {
        this.files = files;
        this.scripts = scripts;
    }

    Charts after(DataFiles changed) {
        return new Charts(changed, scripts);
    }

    DataFiles files() {
        return files;
    }

    /** Throws {@link InputException} if there is no chart. */
    Chart at(Path path) {
        Chart chart = loaded.get(path);
        if (chart != null) {
            return chart;
        }
        Chart fresh = new Chart(
                files.tree().isFile(path) ? ChartArchive.open(files.tree(), path) : new ChartFolder(files, path), this);
        return Objects.requireNonNullElse(loaded.putIfAbsent(path, fresh), fresh);
    }

    /** Null for a file that is no archive, such as a signature. */
    @Nullable
    Chart subchart(ChartFiles parent, String entry) {
        String name = "charts/" + entry;
        if (parent instanceof ChartArchive archive) {
            return entry.endsWith(".tgz") || archive.read(name) == null
                    ? new Chart(archive.subchart(entry), this)
                    : null;
        }
        Path path = parent.pathOf(name);
        return entry.endsWith(".tgz") || files.tree().isFolder(path) ? at(path) : null;
    }

    Script script(String text) {
        return scripts.computeIfAbsent(text, same -> new WeakLazy<>(() -> new Script(same)))
                .get();
    }

    Lazy<Boolean> mentionsPlacement(String text) {
        return placing.computeIfAbsent(text, same -> new Lazy<>(() -> PlacementKeys.occurIn(same)));
    }

    ReleaseFacts.Shared sharedFacts(Chart chart, Supplier<ReleaseSetup> setup) {
        return facts.computeIfAbsent(chart, same -> ReleaseFacts.Shared.of(setup));
    }

    Parsed parse(Source source) {
        Path path = source.input().path();
        // A chart keeps its own copy of its values, and a second one would double the memory that they take.
        return path == null || path.endsWith(Chart.VALUES) ? DataReader.read(source) : files.read(path);
    }
}
