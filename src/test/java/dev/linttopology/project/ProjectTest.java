package dev.linttopology.project;

import static dev.linttopology.support.Samples.BAD;
import static dev.linttopology.support.Samples.MASTER;
import static dev.linttopology.support.Samples.OLD_ZONE;
import static dev.linttopology.support.Samples.ZONE;
import static dev.linttopology.support.Samples.deployment;
import static dev.linttopology.support.Samples.in;
import static dev.linttopology.support.Samples.node;
import static dev.linttopology.support.Samples.pod;
import static dev.linttopology.support.Samples.terms;
import static dev.linttopology.support.Samples.volume;
import static dev.linttopology.support.Samples.volumeTerms;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linttopology.support.Dice;
import dev.linttopology.support.Folder;
import dev.linttopology.support.InFolder;
import dev.linttopology.support.Run;
import dev.linttopology.support.Samples;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is in view does not depend on how documents are spread over files, or on which files are given. */
class ProjectTest extends InFolder {
    private static final List<String> ZONES = List.of("a", "b");

    @Test
    void manySelectorsFindTheirPodsInOtherFilesAsAFewDo() {
        for (int number = 0; number < 40; number++) {
            String peer = number % 10 == 3 ? "gone-" + number : "peer-" + number;
            folder.write(
                            "peer-" + number + ".yaml",
                            deployment("peer-" + number, "").replace("app: web", "app: \"peer-" + number + "\""))
                    .write(
                            "near-" + number + ".yaml",
                            deployment(
                                    "near-" + number,
                                    "affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: rack, labelSelector: {matchLabels: {app: "
                                            + peer + "}}}]}}"));
        }
        folder.write(
                "kustomization.yaml",
                IntStream.range(0, 40)
                        .mapToObj(number -> "- near-" + number + ".yaml\n")
                        .collect(Collectors.joining("", "resources:\n", "")));
        assertThat(folder.check().each("object"))
                .containsExactlyInAnyOrder(
                        "Deployment/near-3", "Deployment/near-13", "Deployment/near-23", "Deployment/near-33");
    }

    private static List<String> objects(Dice dice) {
        List<String> documents = new ArrayList<>();
        for (int number = 0; number < 12; number++) {
            String name = "ingester-zone-" + (char) ('a' + number);
            String placement = dice.pick(List.of(
                    "",
                    "nodeSelector: {" + ZONE + ": " + dice.pick(ZONES) + "}\n",
                    "nodeSelector: {" + OLD_ZONE + ": a}\n",
                    "runtimeClassName: sandbox\nnodeSelector: {pool: a}\n"));
            boolean set = dice.chance(40);
            List<String> claims = set ? List.of("data-" + name + "-0") : List.of(name + "-one", name + "-two");
            documents.add(
                    set
                            ? deployment(name, placement).replace("Deployment", "StatefulSet")
                                    + "  volumeClaimTemplates: [{metadata: {name: data}}]\n"
                            : pod(
                                    name + (dice.chance(25) ? ", namespace: team" : ""),
                                    placement + "volumes: ["
                                            + claims.stream()
                                                    .map(claim -> "{persistentVolumeClaim: {claimName: " + claim + "}}")
                                                    .collect(Collectors.joining(", "))
                                            + "]"));
            for (String claim : claims) {
                documents.add("apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: " + claim
                        + "}\nspec: {volumeName: pv-" + claim + "}\n");
                documents.add(volume("pv-" + claim, "", volumeTerms(in(ZONE, dice.pick(ZONES)))));
            }
        }
        documents.add(
                "apiVersion: node.k8s.io/v1\nkind: RuntimeClass\nmetadata: {name: sandbox}\nscheduling: {nodeSelector: {pool: b}}\n");
        documents.add(
                "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: team\n  annotations: {scheduler.alpha.kubernetes.io/node-selector: "
                        + ZONE + "=b}\n");
        return documents;
    }

    private static List<String> findings(Folder tree) {
        return tree.check()
                .json()
                .path("findings")
                .valueStream()
                .map(finding -> Stream.of("rule", "object", "severity", "message", "fix")
                        .map(field -> finding.path(field).asString(""))
                        .collect(Collectors.joining(" ")))
                .sorted()
                .toList();
    }

    @Test
    void splittingDocumentsOverFilesChangesNoFinding() {
        Dice dice = new Dice(Long.getLong("seed", 1));
        Set<String> rules = new HashSet<>();
        for (int round = 0; round < 8; round++) {
            List<String> documents = objects(dice);
            List<String> whole =
                    findings(folder.in(round + "/whole").write("all.yaml", String.join("---\n", documents)));
            whole.forEach(finding -> rules.add(finding.split(" ")[0]));
            for (int files : List.of(2, 7, 200)) {
                Map<String, List<String>> split = new HashMap<>();
                documents.forEach(document -> split.computeIfAbsent(
                                dice.pick(List.of("", "a/", "a/b/", "c/")) + dice.below(files) + ".yaml",
                                name -> new ArrayList<>())
                        .add(document));
                Folder tree = folder.in(round + "/" + files);
                split.forEach((name, own) -> tree.write(name, String.join("---\n", own)));
                assertThat(findings(tree)).isEqualTo(whole);
            }
        }
        assertThat(rules).contains("volume-out-of-reach", "admission-selector-conflict", "deprecated-topology-key");
    }

    @Test
    void aTrackedFileIsInViewWhateverIsIgnored() {
        folder.write("build/a.yaml", BAD)
                .commit()
                .write(".gitignore", "build/\n")
                .write("build/untracked.yaml", BAD);
        assertThat(folder.check().each("file")).containsExactly("build/a.yaml");
    }

    private void chart() {
        folder.write("chart/Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n")
                .write("chart/values.yaml", "pool: web\nregion: ''\n")
                .write("chart/values-prod.yaml", "region: eu\n" + terms(in("pool", "web")))
                .write("chart/values-test.yaml", "region: eu\n")
                .write(
                        "chart/templates/_helpers.tpl",
                        "{{- define \"pin\" }}\npool: {{ .Values.pool }}\ntopology.kubernetes.io/region: {{ .Values.region | quote }}\n{{- end }}\n")
                .write(
                        "chart/templates/web.yaml",
                        deployment(
                                "web",
                                "nodeSelector: {{- include \"pin\" . | indent 8 }}\naffinity: {{- toYaml .Values.affinity | nindent 8 }}"))
                .commit();
        assertThat(folder.check().findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chart/values.yaml            | pool: web          | pool: batch | no-node-fits         | prod
            chart/templates/_helpers.tpl | {{ .Values.pool }} | batch       | no-node-fits         | prod
            chart/values-test.yaml       | region: eu         | team: shop  | empty-topology-value | test
            """)
    void aHookSeesWhatOneFileBreaksInAnyEnvironment(
            String file, String before, String after, String rule, String environment) {
        chart();
        Run run = folder.write(file, folder.read(file).replace(before, after)).check("--changed", file);
        assertThat(run.each("rule")).containsExactly(rule);
        assertThat(run.json().at("/findings/0/builds").toString()).contains(environment);
    }

    @Test
    void aHookSeesWhatNewNodesStrandAndNoOtherFindings() {
        folder.write(
                        ".lint-topology.yaml",
                        "nodes: nodes.yaml\noverrides: [{paths: [test/], nodes: test-nodes.yaml}]\n")
                .write("nodes.yaml", node("a", "pool: batch", ""))
                .write("test-nodes.yaml", node("a", "pool: batch", ""))
                .write("plain.yaml", pod("plain", "nodeSelector: {pool: web}"))
                .write("old.yaml", pod("old", "tolerations: [{key: " + MASTER + "}]"))
                .write("prod/kustomization.yaml", "resources: [web.yaml]\n")
                .write("prod/web.yaml", pod("built", "nodeSelector: {pool: web}"))
                .write("test/web.yaml", pod("elsewhere", "nodeSelector: {pool: web}"));
        Run run = folder.check("--changed", "nodes.yaml");
        assertThat(run.each("rule")).containsOnly("fits-no-cluster-node");
        assertThat(run.each("object")).containsExactlyInAnyOrder("Pod/plain", "Pod/built");
    }

    @Test
    void aHookSeesWhatABaseBreaksInAnOverlayAndNotTheOverlaysOwnFindings() {
        folder.write("base/kustomization.yaml", "resources: [web.yaml]\n")
                .write("base/web.yaml", pod("web", "nodeSelector: {pool: batch}"))
                .write("prod/kustomization.yaml", "resources: [../base]\npatches: [{path: patch.yaml}]\n")
                .write("prod/patch.yaml", pod("web", terms(in("pool", "web")) + "tolerations: [{key: " + MASTER + "}]"))
                .commit();
        Run run = folder.check("--changed", "base/web.yaml");
        assertThat(run.each("rule")).containsExactly("no-node-fits");
        assertThat(run.each("file")).containsExactly("prod/patch.yaml");
    }

    @Test
    void whatEveryBuildPutsRightIsNoFinding() {
        folder.write("base/kustomization.yaml", "resources: [web.yaml]\n")
                .write("base/web.yaml", pod("web", "tolerations: [{key: " + MASTER + "}]"));
        assertThat(folder.check().each("rule")).containsExactly("master-toleration-only");
        folder.write(
                "prod/kustomization.yaml",
                "resources: [../base]\npatches:\n- target: {kind: Pod}\n  patch: '- {op: add, path: /spec/tolerations/-, value: {key: node-role.kubernetes.io/control-plane}}'\n");
        assertThat(folder.check().findings()).isEmpty();
        folder.write("test/kustomization.yaml", "resources: [../base]\n");
        assertThat(folder.check().json().at("/findings/0/builds").toString())
                .contains("test")
                .doesNotContain("prod");
    }

    @Test
    void commentsAndBaselinesAcceptAFindingOfABuild() {
        chart();
        folder.write("chart/values.yaml", "pool: batch\nregion: ''\n").run("--write-baseline", "known.json");
        folder.run("--baseline", "known.json").succeeded();
        assertThat(folder.check().each("rule")).containsExactly("no-node-fits");
        folder.write("chart/values.yaml", "pool: batch # lint-topology: ignore[no-node-fits] for now\nregion: ''\n");
        assertThat(folder.check().findings()).isEmpty();
    }

    @Test
    void eachBuildHasItsOwnNodes() {
        chart();
        folder.write("eu.txt", Samples.node("one", "pool: web, topology.kubernetes.io/region: eu", ""))
                .write("us.txt", Samples.node("one", "pool: web, topology.kubernetes.io/region: us", ""))
                .write("envs/us.yaml", "team: shop\n")
                .write(
                        ".lint-topology.yaml",
                        "overrides: [{paths: [chart/values-*.yaml], nodes: eu.txt}]\n"
                                + "builds: [{name: america, path: chart, values: [envs/us.yaml], set: [region=eu], nodes: us.txt}]\n");
        assertThat(folder.check().json().findValues("builds").toString())
                .contains("america")
                .doesNotContain("prod");
    }
}
