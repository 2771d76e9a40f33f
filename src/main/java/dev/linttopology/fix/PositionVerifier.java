package dev.linttopology.fix;

import static java.util.Objects.requireNonNull;

import dev.linttopology.project.Project;
import dev.linttopology.source.Input;
import dev.linttopology.source.InputException;
import dev.linttopology.source.Keywords;
import dev.linttopology.source.Parallel;
import dev.linttopology.yaml.Sequence;
import dev.linttopology.yaml.edit.Change;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Holds back a safe fix that appends to a list in a chart's values, where a script sets that same position. */
final class PositionVerifier {
    private PositionVerifier() {}

    /** Regrades the fixes in the given map. */
    static void verify(Project project, Map<FixId, Fix> fixes, BiPredicate<Input, Fix> maySpeakOf) {
        Map<String, List<Fix>> byPosition = new HashMap<>();
        for (Fix fix : fixes.values()) {
            for (Change change : fix.safety() == Safety.SAFE ? fix.changes() : List.<Change>of()) {
                if (change instanceof Change.Copy copy
                        && copy.subject() instanceof Sequence list
                        && fix.isInValues(project)) {
                    byPosition
                            .computeIfAbsent(
                                    list.name() + "[" + list.children().size() + "]", same -> new ArrayList<>())
                            .add(fix);
                }
            }
        }
        if (byPosition.isEmpty()) {
            return;
        }
        List<Input> files = project.inputs().stream()
                .filter(file -> !KeyReference.isProse(file.name()))
                .toList();
        // A shell may need the brackets escaped.
        Keywords starts = new Keywords(byPosition.keySet().stream()
                .map(position -> StringUtils.substringBeforeLast(position, "["))
                .flatMap(name -> Stream.of(name + "[", name + "\\"))
                .toList());
        List<List<String>> named = Parallel.map(files, file -> positionsIn(file, starts, byPosition.keySet(), project));
        for (int index = 0; index < files.size(); index++) {
            Input file = files.get(index);
            for (String position : named.get(index)) {
                String reason = file.name() + " names " + position + ", which is where the new item would stand";
                requireNonNull(byPosition.get(position)).stream()
                        .filter(fix -> maySpeakOf.test(file, fix))
                        .forEach(fix -> fixes.put(fix.id(), fix.atMost(Safety.UNSAFE, reason)));
            }
        }
    }

    private static List<String> positionsIn(Input file, Keywords starts, Set<String> positions, Project project) {
        try {
            String text = project.read(file).text();
            return starts.occursIn(text)
                    ? positions.stream()
                            .filter(text.replace("\\", "")::contains)
                            .toList()
                    : List.of();
        } catch (InputException unreadable) {
            return List.of();
        }
    }
}
