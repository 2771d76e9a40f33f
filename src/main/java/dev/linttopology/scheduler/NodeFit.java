package dev.linttopology.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Which nodes and groups would take a pod by itself, and why each of the others would not. */
public final class NodeFit {
    private static final int MAX_TALLIED = 5;

    private final ClusterState cluster;
    private final Map<Reason, BitSet> failing = new LinkedHashMap<>();
    private final BitSet fits = new BitSet();

    NodeFit(ClusterState cluster, int size) {
        this.cluster = cluster;
        fits.set(0, size);
    }

    void refuse(Reason reason, BitSet nodes) {
        if (!nodes.isEmpty()) {
            failing.merge(reason, nodes, NodeSets::union);
            fits.andNot(nodes);
        }
    }

    public BitSet fits() {
        return fits;
    }

    /** Each reason with all the nodes that it is true of. */
    public Map<Reason, BitSet> failing() {
        return failing;
    }

    /** Each reason with the nodes for which it is the first. */
    public Map<Reason, BitSet> rejected() {
        Map<Reason, BitSet> rejected = new LinkedHashMap<>();
        BitSet seen = new BitSet();
        failing.forEach((reason, nodes) -> {
            BitSet first = NodeSets.without(nodes, seen);
            seen.or(nodes);
            if (!first.isEmpty()) {
                rejected.put(reason, first);
            }
        });
        return rejected;
    }

    /** Such as {@code 0 of 12 nodes: 9 lack zone=a, 3 have the taint gpu:NoSchedule}. */
    public String describe() {
        Map<Reason, BitSet> rejected = rejected();
        StringJoiner reasons =
                new StringJoiner(", ", ": ", rejected.size() > MAX_TALLIED ? ", ..." : "").setEmptyValue("");
        rejected.entrySet().stream()
                .limit(MAX_TALLIED)
                .forEach(entry ->
                        reasons.add(entry.getKey().phrase().of(entry.getValue().cardinality())));
        return count() + reasons;
    }

    /** Such as {@code 0 of 12 nodes}. A group that can grow counts as one more place. */
    public String count() {
        String places = cluster.groups().isEmpty()
                ? " node"
                : cluster.machines().isEmpty() ? " node group" : " nodes and node group";
        return fits.cardinality() + " of " + cluster.size() + places + (cluster.size() == 1 ? "" : "s");
    }

    /** The position of the node that fails the fewest conditions; of several, the one that gets past the most filters. */
    public int nearest() {
        int[] misses = new int[cluster.size()];
        int[] passed = new int[cluster.size()];
        int filters = 0;
        for (BitSet nodes : failing.values()) {
            for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
                passed[node] = misses[node]++ == 0 ? filters : passed[node];
            }
            filters++;
        }
        int nearest = 0;
        for (int node = 1; node < misses.length; node++) {
            boolean further = misses[node] == misses[nearest] && passed[node] > passed[nearest];
            nearest = misses[node] < misses[nearest] || further ? node : nearest;
        }
        return nearest;
    }

    public List<Reason> reasons(int position) {
        return failing.keySet().stream()
                .filter(reason -> requireNonNull(failing.get(reason)).get(position))
                .toList();
    }

    /** The nearest node and all that it fails. */
    public String nearestMiss() {
        int nearest = nearest();
        return reasons(nearest).stream()
                .map(reason -> reason.phrase().ofOne())
                .collect(Collectors.joining(" and ", cluster.name(nearest) + " ", ""));
    }
}
