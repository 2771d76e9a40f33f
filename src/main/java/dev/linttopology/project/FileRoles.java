package dev.linttopology.project;

import dev.linttopology.render.discovery.Builds;
import dev.linttopology.site.FileRole;
import dev.linttopology.source.FileNames;
import dev.linttopology.source.FileTree;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Tells from a file's place, and from what lists it, what its documents are to the objects that reach a cluster. */
record FileRoles(FileTree tree, Builds builds) {
    FileRole of(@Nullable Path file) {
        if (file == null) {
            return FileRole.ORDINARY;
        }
        if (builds.isPatch(file)) {
            return FileRole.PATCH;
        }
        if (FileNames.last(file).equals("values.yaml") && liesInChart(file)) {
            return FileRole.CHART_DEFAULTS;
        }
        for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
            if (FileNames.last(folder).equals("templates") && liesInChart(folder)) {
                return FileRole.CHART_TEMPLATE;
            }
        }
        return FileNames.last(file).endsWith(".tpl") ? FileRole.CHART_TEMPLATE : FileRole.ORDINARY;
    }

    private boolean liesInChart(Path path) {
        return tree.isFile(path.resolveSibling(FileNames.CHART_METADATA));
    }
}
