package dev.linttopology.project;

import dev.linttopology.placement.Operator;
import dev.linttopology.placement.Requirement;
import dev.linttopology.placement.Verdict;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.Pod;
import dev.linttopology.site.PodLabelTest;
import dev.linttopology.site.TopologyRule;
import dev.linttopology.yaml.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Some pods, filed by their labels so that each selector need not be tried on all of them. */
final class PodIndex {
    private final List<Pod> all = new ArrayList<>();
    private final Map<String, List<Pod>> byLabel = new HashMap<>();
    private final Map<String, List<Pod>> byNamespace = new HashMap<>();
    private final IdentityHashMap<Pod, Integer> positions = new IdentityHashMap<>();

    /** A pod whose labels are not in view is left out. */
    PodIndex(Stream<KubeObject> objects) {
        objects.flatMap(object -> object.pods().stream()).forEach(pod -> {
            Node labels = pod.templateLabels();
            if (labels != null) {
                positions.put(pod, all.size());
                all.add(pod);
                byNamespace
                        .computeIfAbsent(pod.object().namespace(), same -> new ArrayList<>(1))
                        .add(pod);
                labels.entries()
                        .forEach(label -> byLabel.computeIfAbsent(
                                        label.name() + "=" + label.text(), same -> new ArrayList<>(1))
                                .add(pod));
            }
        });
    }

    /** The pods in a rule's namespace that its selector surely matches, in the order in which they were given. */
    List<Pod> selectedBy(TopologyRule rule) {
        return selectedBy(rule, pod -> true);
    }

    /** The same among those that pass a test, which is made first. */
    List<Pod> selectedBy(TopologyRule rule, Predicate<Pod> test) {
        String namespace = rule.object().namespace();
        return candidates(rule).stream()
                .filter(test)
                .filter(pod -> namespace.isEmpty()
                        || pod.object().namespace().isEmpty()
                        || namespace.equals(pod.object().namespace()))
                .filter(pod -> rule.selects(pod) == Verdict.YES)
                .toList();
    }

    /** Whether a template decides if the selector matches one of these pods. */
    boolean mayHoldMoreFor(TopologyRule rule) {
        return all.stream().anyMatch(pod -> rule.selects(pod) == Verdict.UNKNOWN);
    }

    private List<Pod> candidates(TopologyRule rule) {
        String namespace = rule.object().namespace();
        List<List<Pod>> fewest = namespace.isEmpty()
                ? List.of(all)
                : List.of(byNamespace.getOrDefault(namespace, List.of()), byNamespace.getOrDefault("", List.of()));
        for (PodLabelTest test : rule.tests()) {
            Requirement requirement = test.requirement();
            if (requirement.operator() == Operator.IN) {
                List<List<Pod>> holders = requirement.values().stream()
                        .distinct()
                        .map(value -> byLabel.getOrDefault(requirement.key() + "=" + value, List.of()))
                        .toList();
                fewest = sizeOf(holders) < sizeOf(fewest) ? holders : fewest;
            }
        }
        List<List<Pod>> lists = fewest.stream().filter(list -> !list.isEmpty()).toList();
        return lists.size() == 1
                ? lists.get(0)
                : lists.stream()
                        .flatMap(List::stream)
                        .sorted(Comparator.comparing(positions::get))
                        .toList();
    }

    private static int sizeOf(List<List<Pod>> lists) {
        return lists.stream().mapToInt(List::size).sum();
    }
}
