package dev.linttopology.render;

import dev.linttopology.placement.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What can be found out about a chart and its values beyond what they print. Each answer is worked out when it is asked for. */
public interface ChartFacts {
    /** The keys of the values that are named like a placement field, or nearly so. */
    List<ValuesKey> keys();

    /** Where each placement option of the chart lands when it is given a value of our own. */
    List<Landing> landings();

    /** The conditions of the chart's templates that have placement in their body. */
    List<Condition> conditions();

    /** Whether a chart in view stands in for a dependency that Helm would fetch from a chart repository. */
    boolean hasStandIn();

    /** Whether the values under a key go to a subchart, switched on or not, that is out of view or has only a stand-in. */
    boolean fetchesSubchart(String key);

    /** The placement fields that the template of a document asks the values for. Null if that cannot be told. */
    @Nullable
    Set<String> fieldsTakenBy(BuiltDocument document);

    /**
     * What the chart would print with more values above all of its release's own. No post-renderer is applied.
     *
     * @param values plain maps, each under the origin that all its parts are to have
     */
    List<BuiltDocument> documentsWith(Map<Origin, Object> values);

    /**
     * A key of the values.
     *
     * @param field the placement field that it is named after, or is a misspelling of
     * @param isDefault whether a chart's own values have it for that same chart
     * @param type map, list, string or other
     * @param read whether some branch of some template looks at it
     * @param elsewhere if it is unread, where the chart reads that field from, the nearest path first
     * @param neighbours if it is unread, where the chart reads other placement fields beside it
     * @param below what lower layers have at its path, if that is not empty
     * @param dropped the keys and values of the tolerations below that its own list lacks
     * @param selected the keys and values of the node labels that the selector and required affinity beside it ask for
     */
    record ValuesKey(
            Origin key,
            Origin value,
            String path,
            String name,
            String field,
            boolean isDefault,
            String type,
            boolean isEmpty,
            Verdict read,
            List<Read> elsewhere,
            List<Read> neighbours,
            @Nullable Origin below,
            List<String> dropped,
            List<String> selected) {}

    /** An action that looks a path up in the values. */
    record Read(String path, Origin action) {}

    /**
     * What became of one option in one template.
     *
     * @param option its path in the values
     * @param field the path in a pod spec that it is named after, such as {@code affinity.nodeAffinity}
     * @param at the key that the template prints for it, or else the action to blame
     * @param problem why Helm would refuse the build; if there is one, the rest is empty
     * @param kind of the object that it is printed in
     * @param path from that object down to what holds the option's content
     * @param besideItsKey whether the content is printed right after its key and yet not under it
     * @param twin another entry with the same key as the one that holds the content, of which only the later counts
     */
    record Landing(
            String option,
            String field,
            Origin at,
            String problem,
            String kind,
            String path,
            boolean besideItsKey,
            @Nullable Origin twin) {}

    /**
     * An {@code if} or {@code with} that has no {@code else}.
     *
     * @param tests the path in the values, if its test is nothing but one; else empty
     * @param prints the paths of the placement values in its body; a {@code with} that uses its dot prints its own
     * @param keys the keys that its body starts with, at the indentation of the first
     */
    record Condition(Origin action, String tests, List<String> prints, List<String> keys) {}
}
