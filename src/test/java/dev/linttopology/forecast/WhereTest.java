package dev.linttopology.forecast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linttopology.support.Dice;
import dev.linttopology.support.InFolder;
import dev.linttopology.support.Run;
import dev.linttopology.support.Samples;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What {@code where} and {@code check --nodes} say of whole workloads, node groups and dumps. */
class WhereTest extends InFolder {
    private static final String HOST = "kubernetes.io/hostname";
    private static final String TWO_NODES = "nodeGroups: [{name: general, zones: [a, b], allocatable: {cpu: 4}}]";
    private static final String LIVE = "uid: u, resourceVersion: \"1\"";

    private static String workload(String kind, String name, int replicas, String placement) {
        return "---\napiVersion: apps/v1\nkind: " + kind + "\nmetadata: {name: " + name + "}\nspec:\n  replicas: "
                + replicas
                + "\n  template:\n    metadata: {labels: {app: " + name + "}}\n    spec:\n"
                + ((placement.contains("containers:") ? "" : "containers: [{name: app, image: app}]\n") + placement)
                        .indent(6);
    }

    private static String near(String side, String app, String key) {
        return "affinity: {" + side + ": {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: " + key
                + ", labelSelector: {matchLabels: {app: " + app + "}}}]}}";
    }

    private static String requesting(String resources) {
        return "containers: [{name: app, image: app, resources: {limits: {" + resources + "}}}]\n";
    }

    private Run where(String nodes, String... options) {
        folder.write("nodes", nodes);
        return folder.run(Stream.concat(Stream.of("where", "--nodes", "nodes"), Stream.of(options))
                .toArray(String[]::new));
    }

    /** Each entry as {@code object atLeast-atMost/wanted}. */
    private List<String> replicas(String nodes, String... options) {
        Run run = where(
                nodes,
                Stream.concat(Stream.of("--format", "json"), Stream.of(options)).toArray(String[]::new));
        return run.json()
                .path("workloads")
                .valueStream()
                .map(entry -> entry.path("object").asString() + " " + entry.at("/replicas/atLeast") + "-"
                        + entry.at("/replicas/atMost") + "/" + entry.at("/replicas/wanted"))
                .toList();
    }

    @Test
    void aGroupCountsAsFarAsItCanGrow() {
        folder.write(
                "app.yaml",
                workload(
                        "Deployment",
                        "train",
                        3,
                        requesting("nvidia.com/gpu: 1") + "tolerations: [{key: gpu, operator: Exists}]"));
        String group =
                "nodeGroups: [{name: gpu, size: 0, maxSize: MAX, taints: [gpu=true:NoSchedule], allocatable: {nvidia.com/gpu: 1}}]";
        assertThat(replicas(group.replace("MAX", "2"))).containsExactly("Deployment/train 2-2/3");
        assertThat(where(group.replace("MAX", "4").replace("gpu=", "other=")).out())
                .contains("0 of 1 node group\n");
        assertThat(where(group.replace("MAX", "4")).succeeded().out())
                .contains("needs more: new nodes of NodeGroup/gpu");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {name: a, zone: [a]}             | nodes:1:24: unknown field "zone"; did you mean "zones"?
            {name: a, size: many}            | nodes:1:24: size must be a whole number
            {name: a, size: 99999999}        | size must be a whole number from 0 to 20000
            {name: a, size: 2, maxSize: 1}   | maxSize is less than size
            {name: a, taints: [gpu]}         | expected a taint such as
            {name: a, labels: [a]}           | expected a map
            {name: a, allocatable: {cpu: x}} | expected a quantity
            {size: 1}                        | needs a name
            """)
    void aMistakeInAGroupHasItsPosition(String group, String message) {
        Run run = where("nodeGroups: [" + group + "]");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @Test
    void aNodePoolAmongTheManifestsCountsAndSetsOnlyItsProvidersLabels() {
        folder.write("pool.yaml", """
                apiVersion: karpenter.sh/v1
                kind: NodePool
                metadata: {name: all}
                spec:
                  template:
                    spec:
                      nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: all}
                      requirements: [{key: karpenter.k8s.aws/instance-cpu, operator: Gte, values: ["4"]}]
                """);
        folder.write(
                "app.yaml",
                workload("Deployment", "aws", 1, "nodeSelector: {karpenter.k8s.aws/instance-family: m5}")
                        + workload("Deployment", "azure", 1, "nodeSelector: {karpenter.azure.com/sku-family: D}"));
        assertThat(replicas(TWO_NODES)).containsExactly("Deployment/aws 1-1/1", "Deployment/azure 0-0/1");
    }

    @Test
    void environmentsDoNotCompeteAndAnAffinityMayBeServedByAnotherBuild() {
        String agent = workload(
                "DaemonSet",
                "agent",
                1,
                "containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80}]}]");
        folder.write("dev/agent.yaml", agent).write("prod/agent.yaml", agent);
        folder.write("cache/kustomization.yaml", "resources: [app.yaml]")
                .write("cache/app.yaml", workload("Deployment", "cache", 1, ""));
        folder.write("web/kustomization.yaml", "resources: [app.yaml]")
                .write("web/app.yaml", workload("Deployment", "web", 2, near("podAffinity", "cache", HOST)));
        assertThat(replicas(TWO_NODES))
                .containsExactlyInAnyOrder(
                        "DaemonSet/agent 2-2/2",
                        "DaemonSet/agent 2-2/2",
                        "Deployment/cache 1-1/1",
                        "Deployment/web 2-2/2");
    }

    @Test
    void eachBuildIsPlacedOnItsOwnNodes() {
        folder.write("base/kustomization.yaml", "resources: [app.yaml]")
                .write("base/app.yaml", workload("StatefulSet", "db", 3, near("podAntiAffinity", "db", HOST)));
        folder.write("small/kustomization.yaml", "resources: [../base]")
                .write("large/kustomization.yaml", "resources: [../base]");
        folder.write("two", TWO_NODES).write("five", "nodeGroups: [{name: general, size: 5}]");
        folder.write(".lint-topology.yaml", "overrides: [{paths: [small], nodes: two}, {paths: [large], nodes: five}]");
        assertThat(folder.run("where", "--format", "json")
                        .json()
                        .path("workloads")
                        .valueStream()
                        .map(entry -> entry.path("build").asString() + entry.at("/replicas/atMost")))
                .containsExactlyInAnyOrder("small2", "large3");
        assertThat(folder.check().json().at("/findings/0/builds").toString()).isEqualTo("[\"small\"]");
    }

    @Test
    void whatIsUnknownIsNeitherAnErrorNorAnAllClear() {
        folder.write(
                "app.yaml",
                workload("Deployment", "web", 2, requesting("cpu: ${CPU}"))
                        + workload("Deployment", "batch", 1, requesting("cpu: 64") + "schedulerName: volcano"));
        assertThat(replicas(TWO_NODES)).containsExactly("Deployment/web 0-2/2");
        assertThat(where(TWO_NODES).succeeded().out())
                .contains("not known: its requests or host ports", "the scheduler volcano", "2 not decided");
        assertThat(folder.check("--nodes", "nodes").findings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "json"})
    void aDumpedNodeOffersWhatItCanAllocate(String form) {
        String node =
                "apiVersion: v1\nkind: Node\nmetadata:\n  name: one\nstatus:\n  allocatable:\n    cpu: 3500m\n    memory: 1Gi\n  capacity:\n    cpu: \"8\"\n  images:\n"
                        + "  - names: [image]\n".repeat(50);
        folder.write("app.yaml", workload("StatefulSet", "db", 5, requesting("cpu: 1")));
        assertThat(replicas(form.equals("json") ? Dice.parse(node).get(0).toPrettyString() : node.replace("\n", form)))
                .containsExactly("StatefulSet/db 3-3/5");
    }

    @ParameterizedTest
    @CsvSource({"kubernetes.io/no-provisioner, 0", "example.com/disks, 1"})
    void aClaimThatNothingProvisionsNeedsAFreeVolume(String provisioner, int running) {
        folder.write(
                "app.yaml",
                workload("StatefulSet", "db", 1, "")
                        + "  volumeClaimTemplates: [{metadata: {name: data}, spec: {storageClassName: disks}}]\n"
                        + "---\n"
                        + Samples.volume(
                                "free", "", "storageClassName: disks\n" + Samples.volumeTerms(Samples.in(HOST, "gone")))
                        + "---\napiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: {name: disks}\nprovisioner: "
                        + provisioner + "\n");
        assertThat(replicas(TWO_NODES)).contains("StatefulSet/db " + running + "-" + running + "/1");
    }

    @Test
    void nodesThatAreOpenShiftsNeedNoFlag() {
        folder.write("app.yaml", Samples.pod("web", "nodeSelector: {" + Samples.MASTER + ": \"\"}"));
        String node = Samples.node("one", Samples.MASTER + ": \"\", node.openshift.io/os_id: rhcos", "");
        where(node, "--after-migration").succeeded();
        assertThat(folder.check("--nodes", "nodes").findings()).isEmpty();
        assertThat(where(node.replace("openshift", "example"), "--after-migration")
                        .out())
                .contains("stranded, fits 0 of 1 node (1 today)");
    }

    @ParameterizedTest
    @CsvSource({"'', 3", "'replicas: 1', 3", "'replicas: 4', 4"})
    void anAutoscalersMinimumRaisesTheReplicas(String written, int wanted) {
        folder.write(
                "app.yaml",
                workload("Deployment", "web", 1, requesting("cpu: 3")).replace("replicas: 1", written)
                        + "---\napiVersion: autoscaling/v2\nkind: HorizontalPodAutoscaler\nmetadata: {name: web}\nspec: {minReplicas: 3, scaleTargetRef: {kind: Deployment, name: web}}\n");
        assertThat(replicas(TWO_NODES)).containsExactly("Deployment/web 2-2/" + wanted);
    }

    @Test
    void manyUndecidedWorkloadsAreFoldedAfterTheAnswer() {
        folder.write(
                "app.yaml",
                workload("Deployment", "web", 1, "")
                        + IntStream.range(0, 9)
                                .mapToObj(each -> workload("Deployment", "job" + each, 1, "schedulerName: mine"))
                                .collect(Collectors.joining()));
        assertThat(where(TWO_NODES).out())
                .containsSubsequence("Deployment/web", "Deployment/job0", "and 8 more with this cause", "9 not decided")
                .doesNotContain("job8");
        assertThat(where(TWO_NODES, "--all").out()).contains("job8");
    }

    @Test
    void aNullLabelIsNamedAtItsLineInTheValues() {
        folder.write("chart/Chart.yaml", "{apiVersion: v2, name: chart, version: 1.0.0}")
                .write("chart/values.yaml", "nodeSelector: {}\n")
                .write("chart/values-dev.yaml", "nodeSelector:\n  pool: null\n")
                .write(
                        "chart/templates/web.yaml",
                        workload(
                                "Deployment",
                                "web",
                                1,
                                "nodeSelector: {{- toYaml .Values.nodeSelector | nindent 8 }}"));
        assertThat(where(TWO_NODES).out()).contains("values-dev.yaml:2:3: not decided: Deployment/web: pool is null");
    }

    @Test
    void oneMistakeInADumpIsOneFindingOnItsOwner() {
        String placement = "nodeSelector: {pool: gone}";
        String ownedBy = LIVE + ", ownerReferences: [{controller: true, kind: %s, name: %s}]}";
        StringBuilder dump = new StringBuilder(
                workload("Deployment", "web", 2, placement).replace("{name: web}", "{name: web, " + LIVE + "}"));
        dump.append(workload("ReplicaSet", "web-1", 2, placement)
                .replace("{name: web-1}", "{name: web-1, " + ownedBy.formatted("Deployment", "web")));
        for (String name : List.of("web-1-a", "web-1-b", "lost-1-a", "lost-1-b")) {
            dump.append("---\n"
                    + Samples.pod(name, placement)
                            .replace(
                                    name + "}",
                                    name + ", "
                                            + ownedBy.formatted("ReplicaSet", name.substring(0, name.length() - 2))));
        }
        folder.write("dump.yaml", dump.toString());
        assertThat(replicas(TWO_NODES)).containsExactly("Deployment/web 0-0/2", "Pod/lost-1-a 0-0/2");
        Run check = folder.check("--nodes", "nodes");
        assertThat(check.each("object")).containsExactly("Deployment/web", "Pod/lost-1-a");
        assertThat(check.each("help").get(1)).endsWith("the lasting fix belongs in ReplicaSet/lost-1");
    }

    @Test
    void aFixOfADumpGivesCommandsInWhichNamesStayText() {
        folder.write(
                "dump.yaml",
                workload("Deployment", "web", 1, "nodeSelector: {" + Samples.OLD_ZONE + ": a}")
                        .replace("{name: web}", "{name: \"a'; touch b; '\", " + LIVE + "}"));
        folder.write(
                "dump.yaml",
                "kind: List\nitems:\n-"
                        + folder.read("dump.yaml")
                                .replace("---\n", "")
                                .indent(2)
                                .substring(1));
        JsonNode patch = folder.run("--fix", "--format", "json").json().at("/livePatches/0");
        assertThat(patch.path("patch").findValuesAsString("op")).containsExactly("test", "remove", "add");
        assertThat(folder.shell("kubectl() { for word; do :; done; printf %s \"$word\"; }; "
                                + patch.path("command").asString())
                        .out())
                .isEqualTo("Deployment.apps/a'; touch b; '");
    }

    @ParameterizedTest
    @CsvSource({
        "1.23, kubeadm, master",
        "1.24, kubeadm, master control-plane",
        "1.25, kubeadm, control-plane",
        "1.30, openshift, master"
    })
    void theMigrationGivesTheTaintsOfTheTarget(String version, String distribution, String taints) {
        folder.write("app.yaml", Samples.pod("web", ""));
        String node =
                Samples.node("one", Samples.MASTER + ": \"\"", "{key: " + Samples.MASTER + ", effect: NoSchedule}");
        String help = where(
                        node,
                        "--after-migration",
                        "--kubernetes-version",
                        version,
                        "--distribution",
                        distribution,
                        "--format",
                        "json")
                .json()
                .at("/workloads/0/help")
                .asString();
        assertThat(Pattern.compile("/([\\w-]+):").matcher(help).results().map(role -> role.group(1)))
                .containsExactly(taints.split(" "));
    }

    @Test
    void aFixThatWakesAnAntiAffinityIsSafeOnlyIfAllReplicasRunAndRoll() {
        Function<Integer, String> grade = replicas -> folder.write(
                        "nodes",
                        Samples.node("one", Samples.ZONE + ": a", "") + Samples.node("two", Samples.ZONE + ": b", ""))
                .write(
                        "app.yaml",
                        workload("Deployment", "web", replicas, near("podAntiAffinity", "web", Samples.OLD_ZONE)))
                .check("--nodes", "nodes", "--select", "deprecated-topology-key")
                .each("fix")
                .get(0);
        assertThat(Stream.of(1, 2, 3).map(grade)).containsExactly("safe", "unsafe", "unsafe");
    }

    @Test
    void aFixThatGivesAHardSpreadMoreDomainsIsUnsafe() {
        String spread =
                "topologySpreadConstraints: [{maxSkew: 1, topologyKey: rack, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]\n";
        String old = Samples.in(Samples.OLD_ZONE, "a");
        String either = Samples.terms(old, Samples.in("pool", "web"));
        assertThat(Stream.of(spread + either, either, spread + Samples.terms(old))
                        .map(placement -> folder.write("app.yaml", workload("Deployment", "web", 3, placement))
                                .check("--select", "deprecated-topology-key")
                                .each("fix")
                                .get(0)))
                .containsExactly("unsafe", "safe", "safe");
    }

    @ParameterizedTest
    @CsvSource({"AND, 0", "OR, 2"})
    void theReadinessLabelOfZalandosOperatorCounts(String merge, int running) {
        folder.write("db.yaml", """
                apiVersion: acid.zalan.do/v1
                kind: OperatorConfiguration
                metadata: {name: postgres-operator}
                configuration:
                  kubernetes: {node_readiness_label: {lifecycle: ready}, node_readiness_label_merge: MERGE}
                ---
                apiVersion: acid.zalan.do/v1
                kind: postgresql
                metadata: {name: orders}
                spec:
                  numberOfInstances: 2
                  nodeAffinity:
                    requiredDuringSchedulingIgnoredDuringExecution:
                      nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: In, values: [postgres]}]}]
                """.replace("MERGE", merge));
        assertThat(replicas(Samples.node("one", "lifecycle: ready", "")))
                .containsExactly("postgresql/orders " + running + "-" + running + "/2");
    }

    @Test
    void problemsComeFirstAndAHealthyClusterFitsOnAScreen() {
        String nodes = IntStream.range(0, 20)
                .mapToObj(pool -> "{name: p" + pool + ", zones: [a, b, c], labels: {team: t" + pool + "}}")
                .collect(Collectors.joining(", ", "nodeGroups: [", "]"));
        String healthy = IntStream.range(0, 200)
                .mapToObj(number ->
                        workload("Deployment", "app-" + number, 2, "nodeSelector: {team: t" + number % 20 + "}"))
                .collect(Collectors.joining());
        folder.write("app.yaml", healthy);
        assertThat(where(nodes).succeeded().out().lines())
                .hasSizeLessThan(24)
                .contains("10 fit 3 of 60 nodes: pool p0");
        assertThat(where(nodes, "--all").out()).contains("Deployment/app-199");
        folder.write(
                "app.yaml",
                healthy
                        + workload("Deployment", "a<b>|c", 1, "nodeSelector: {team: none}")
                                .replace("app: a<b>|c", "app: a"));
        assertThat(where(nodes).out()).startsWith("Deployment/a<b>|c (app.yaml:");
        assertThat(where(nodes, "--format", "markdown").out()).contains("| Deployment/a&lt;b&gt;\\|c ");
    }

    @Test
    void workloadsThatAllNameEachOtherAreNotDecided() {
        folder.write(
                "app.yaml",
                IntStream.range(0, 70)
                        .mapToObj(number -> workload("Deployment", "web", 1, near("podAntiAffinity", "web", HOST))
                                .replace("name: web", "name: web-" + number))
                        .collect(Collectors.joining()));
        assertThat(where(TWO_NODES).succeeded().out()).contains("70 not decided");
    }
}
