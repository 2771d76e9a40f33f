package dev.linttopology.render.helm;

import dev.linttopology.render.ChartFacts;
import dev.linttopology.render.template.Script;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what the conditions of a chart's templates test, and what their bodies hold. It evaluates nothing. */
final class TemplateConditions {
    private static final Pattern ONE_VALUE =
            Pattern.compile("\\{\\{-?\\s*(?:if|with)\\s+\\$?\\.Values\\.([\\w.]+)\\s*-?}}");
    private static final Pattern DOT = Pattern.compile("[\\s(]\\.(?!Values\\.)");
    private static final Pattern KEY = Pattern.compile("(?m)^( *)([\\w-][^\\s:]*)(:?)");

    private TemplateConditions() {}

    static List<ChartFacts.Condition> of(InstalledChart chart) {
        List<ChartFacts.Condition> found = new ArrayList<>();
        for (Chart.TemplateFile file : chart.templates()) {
            if (file.mentionsPlacement()) {
                Stream.concat(Stream.of(file.script().main()), file.script().definitions().stream())
                        .flatMap(part -> part.branches().stream())
                        .forEach(branch -> read(file, branch, found));
            }
        }
        return found;
    }

    private static void read(Chart.TemplateFile file, Script.Branch branch, List<ChartFacts.Condition> found) {
        String text = file.script().main().text();
        String body = text.substring(branch.body().start(), branch.body().end());
        if (!PlacementKeys.occurIn(body) || body.contains("\nkind: ")) {
            return;
        }
        Matcher test = ONE_VALUE
                .matcher(text)
                .region(branch.action().start(), branch.action().end());
        String tests = test.matches() ? upToPlacement(test.group(1)) : "";
        Set<String> prints = new LinkedHashSet<>();
        TemplateOutline.valuesIn(body).stream()
                .filter(PlacementKeys::occurIn)
                .map(TemplateConditions::upToPlacement)
                .forEach(prints::add);
        if (branch.setsDot() && DOT.matcher(body).find()) {
            prints.add(tests);
        }
        found.add(new ChartFacts.Condition(
                file.template().origin(branch.action()), tests, List.copyOf(prints), keys(body)));
    }

    /** A part of an affinity counts as that affinity. */
    private static String upToPlacement(String path) {
        for (int end = path.indexOf('.'); end >= 0; end = path.indexOf('.', end + 1)) {
            if (PlacementKeys.occurIn(path.substring(0, end))) {
                return path.substring(0, end);
            }
        }
        return path;
    }

    private static List<String> keys(String body) {
        List<String> keys = new ArrayList<>();
        int indent = -1;
        for (Matcher key = KEY.matcher(body); key.find(); ) {
            int own = key.group(1).length();
            boolean isKey = !key.group(3).isEmpty();
            if (own < indent || (indent < 0 && !isKey)) {
                break;
            }
            indent = indent < 0 ? own : indent;
            if (own == indent && isKey) {
                keys.add(key.group(2));
            }
        }
        return keys;
    }
}
