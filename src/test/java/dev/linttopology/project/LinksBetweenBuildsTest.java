package dev.linttopology.project;

import static dev.linttopology.support.Samples.ZONE;
import static dev.linttopology.support.Samples.deployment;
import static dev.linttopology.support.Samples.in;
import static dev.linttopology.support.Samples.volume;
import static dev.linttopology.support.Samples.volumeTerms;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linttopology.support.InFolder;
import dev.linttopology.support.Run;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What a build refers to outside itself counts as it is deployed, and only where it is deployed beside that build. */
class LinksBetweenBuildsTest extends InFolder {
    private static final String OUT_OF_REACH = "volume-out-of-reach";
    private static final String NO_POD = "selector-matches-no-pod";
    private static final String MOUNTS = deployment(
                    "web",
                    "nodeSelector: {" + ZONE + ": a}\nvolumes: [{name: d, persistentVolumeClaim: {claimName: data}}]")
            + "  strategy: {type: Recreate}\n";

    private static String claim(String spec) {
        return "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data}\nspec:\n" + spec.indent(2);
    }

    private static String classIn(String zone) {
        return "apiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: {name: fast}\nprovisioner: ebs.csi.aws.com\n"
                + "volumeBindingMode: WaitForFirstConsumer\nallowedTopologies: [{matchLabelExpressions: [{key: " + ZONE
                + ", values: [" + zone + "]}]}]\n";
    }

    private static String selecting(String side, String labels) {
        return deployment(
                "web",
                "affinity: {" + side
                        + ": {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {"
                        + labels + "}}}]}}");
    }

    private void kustomize(String name, String settings, String... resources) {
        folder.write(name + "/kustomization.yaml", settings + "\nresources: [all.yaml]\n")
                .write(name + "/all.yaml", String.join("---\n", resources));
    }

    @Test
    void theFolderOfAnOverlaySettlesWhichClassIsMeant() {
        kustomize("base", "", MOUNTS, claim("storageClassName: fast"));
        folder.write("dev/app/kustomization.yaml", "resources: [../../base]")
                .write("dev/class.yaml", classIn("a"))
                .write("prod/app/kustomization.yaml", "resources: [../../base]")
                .write("prod/class.yaml", classIn("b"));
        Run run = folder.check();
        assertThat(run.each("rule")).containsExactly(OUT_OF_REACH);
        assertThat(run.json().at("/findings/0/builds").toString()).isEqualTo("[\"prod/app\"]");
    }

    @Test
    void aClassThatOnlyAnotherEnvironmentDeploysIsNotLinked() {
        kustomize("base", "", MOUNTS, claim("storageClassName: fast"));
        folder.write("dev/kustomization.yaml", "resources: [../base, class.yaml]")
                .write("dev/class.yaml", classIn("a"))
                .write(
                        "prod/kustomization.yaml",
                        "resources: [../base]\npatches:\n- target: {kind: Deployment}\n"
                                + "  patch: '- {op: replace, path: /spec/template/spec/nodeSelector, value: {" + ZONE
                                + ": b}}'\n");
        assertThat(folder.check().findings()).isEmpty();
        kustomize("storage", "", classIn("a"));
        folder.write("dev/kustomization.yaml", "resources: [../base]").write("dev/class.yaml", "");
        assertThat(folder.check().each("rule")).containsExactly(OUT_OF_REACH);
    }

    private static String flux(String name, String path) {
        return "---\n{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: " + name
                + "}, spec: {path: " + path + "}}\n";
    }

    private static String argo(String name, String server, String path) {
        return "---\n{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: " + name
                + "}, spec: {destination: {server: '" + server + "', namespace: shop}, source: {path: " + path
                + "}}}\n";
    }

    private void writeAppsAndAClassOutOfTheirReach() {
        kustomize("apps", "", MOUNTS, claim("storageClassName: fast"));
        kustomize("infra", "", classIn("b"));
    }

    private List<String> buildsOfFindings() {
        return folder.check()
                .json()
                .path("findings")
                .valueStream()
                .flatMap(finding -> finding.path("builds").valueStream())
                .map(JsonNode::asString)
                .toList();
    }

    @Test
    void eachFluxClusterHasTheClassThatItDeploysAndNoOther() {
        kustomize("apps", "", MOUNTS, claim("storageClassName: fast"));
        kustomize("infra/base", "", classIn("a"));
        folder.write(
                        "infra/prod/kustomization.yaml",
                        "resources: [../base]\npatches:\n- target: {kind: StorageClass}\n"
                                + "  patch: '- {op: replace, path: /allowedTopologies/0/matchLabelExpressions/0/values/0, value: b}'\n")
                .write("clusters/prod/all.yaml", flux("apps", "apps") + flux("infra", "infra/prod"))
                .write("clusters/dev/all.yaml", flux("apps", "apps") + flux("infra", "infra/base"))
                .write("clusters/test/all.yaml", flux("apps", "apps"));
        assertThat(buildsOfFindings()).containsExactly("clusters/prod/all.yaml > Kustomization/apps");
    }

    @Test
    void applicationsMeetOnlyOnOneServer() {
        writeAppsAndAClassOutOfTheirReach();
        folder.write(
                "argo.yaml",
                argo("infra", "https://eu.example.com", "infra")
                        + argo("eu", "https://eu.example.com", "apps")
                        + argo("us", "https://us.example.com", "apps"));
        assertThat(buildsOfFindings()).containsExactly("argo.yaml > Application/eu");
    }

    @ParameterizedTest
    @ValueSource(strings = {"server: 'https://eu.example.com/'", "name: eu", "project: default"})
    void aClusterMayGoByAnotherName(String destination) {
        writeAppsAndAClassOutOfTheirReach();
        String infra = argo("infra", "SERVER", "infra").replace("server: 'SERVER'", destination);
        folder.write("argo.yaml", argo("eu", "https://eu.example.com", "apps") + infra);
        assertThat(buildsOfFindings()).containsExactly("argo.yaml > Application/eu");
    }

    @Test
    void aPlainWorkloadWithoutANamespaceMayBeAppliedBesideItsPeer() {
        kustomize("cache", "", deployment("cache", "").replace("app: web", "app: cache"));
        String web = selecting("podAffinity", "app: cache");
        folder.write("nodes", "nodeGroups: [{name: general, size: 2}]")
                .write("web/all.yaml", web)
                .write(
                        "argo.yaml",
                        argo("web", "https://eu.example.com", "web")
                                + argo("cache", "https://eu.example.com", "cache"));
        assertThat(folder.check("--nodes", "nodes").findings()).isEmpty();
        folder.write("web/all.yaml", web.replace("{name: web}", "{name: web, namespace: blog}"));
        assertThat(folder.check("--nodes", "nodes").each("rule")).contains("fits-no-cluster-node");
    }

    @Test
    void aPlainClassBelongsWithTheOverlayThatLiesBesideIt() {
        kustomize("base", "", MOUNTS, claim("storageClassName: fast"));
        folder.write("dev/app/kustomization.yaml", "resources: [../../base]")
                .write("prod/app/kustomization.yaml", "resources: [../../base]")
                .write("dev/class.yaml", classIn("b"))
                .write(
                        "argo.yaml",
                        argo("dev", "https://dev.example.com", "dev/app")
                                + argo("prod", "https://prod.example.com", "prod/app"));
        assertThat(buildsOfFindings()).containsExactly("argo.yaml > Application/dev");
    }

    @Test
    void aPlainWorkloadHasTheClassThatAChartMakesAndAHookFollowsItsValues() {
        folder.write("web.yaml", MOUNTS + "---\n" + claim("storageClassName: fast"))
                .write("disks/Chart.yaml", "{apiVersion: v2, name: disks, version: 1.0.0}")
                .write("disks/values.yaml", "zone: b")
                .write("disks/templates/class.yaml", classIn("'{{ .Values.zone }}'"));
        assertThat(folder.check().each("rule")).containsExactly(OUT_OF_REACH);
        assertThat(folder.check("--changed", "disks/values.yaml").each("rule")).containsExactly(OUT_OF_REACH);
    }

    @Test
    void requireDeclinesAZoneThatTheVolumesAreNotIn() {
        folder.write("web.yaml", MOUNTS.replace(ZONE, "pool") + "---\n" + claim("storageClassName: fast"))
                .write("class.yaml", classIn("a"));
        assertThat(folder.run("require", ZONE + "=b", ".").out())
                .contains("declined: no node could fit the result and reach its volumes");
        assertThat(folder.run("require", ZONE + "=a", ".").succeeded().out()).contains("changed");
    }

    @Test
    void aClaimOfAnotherBuildCountsAsThatBuildMakesIt() {
        String shared = claim("accessModes: [ReadWriteOnce]");
        kustomize("app", "namespace: shop", MOUNTS + "  replicas: 3\n");
        kustomize("storage", "namespace: shop", shared);
        assertThat(folder.check().each("rule")).containsExactly("claim-shared-by-replicas");
        kustomize("storage", "namespace: blog", shared);
        assertThat(folder.check().findings()).isEmpty();
        kustomize("storage", "namespace: shop\npatches: [{path: many.yaml}]", shared);
        folder.write("storage/many.yaml", claim("accessModes: [ReadWriteMany]"));
        assertThat(folder.check().findings()).isEmpty();
    }

    @Test
    void aPodOfAnotherBuildHasTheLabelsThatItsBuildGivesIt() {
        kustomize("web", "", selecting("podAffinity", "app: web, role: cache"));
        kustomize("cache", "", deployment("cache", ""));
        assertThat(folder.check().each("rule")).containsExactly(NO_POD);
        kustomize("cache", "labels: [{pairs: {role: cache}, includeSelectors: true}]", deployment("cache", ""));
        assertThat(folder.check().findings()).isEmpty();
        assertThat(folder.check("--changed", "web/all.yaml").findings()).isEmpty();
    }

    @Test
    void aLabelThatAChartComputesMeetsASelector() {
        kustomize("web", "", selecting("podAffinity", "app: web, role: hot-store"));
        folder.write("cache/Chart.yaml", "{apiVersion: v2, name: cache, version: 1.0.0}")
                .write("cache/values.yaml", "tier: hot")
                .write(
                        "cache/templates/cache.yaml",
                        deployment("cache", "")
                                .replace(
                                        "labels: {app: web}",
                                        "labels:\n        app: web\n        role: {{ .Values.tier }}-store"));
        assertThat(folder.check("--changed", "web/all.yaml").findings()).isEmpty();
        assertThat(folder.write("cache/values.yaml", "tier: cold").check().each("rule"))
                .containsExactly(NO_POD);
    }

    @Test
    void neitherAnUnpatchedBaseNorAnotherEnvironmentMeetsASelector() {
        String web = selecting("podAffinity", "app: web, role: cache");
        String cache = deployment("cache", "").replace("app: web", "app: web, role: cache");
        kustomize("dev", "", web, cache);
        kustomize("base", "", web, cache);
        folder.write(
                "prod/kustomization.yaml",
                "resources: [../base]\npatches:\n- target: {name: cache}\n"
                        + "  patch: '- {op: replace, path: /spec/template/metadata/labels/role, value: redis}'\n");
        Run run = folder.check();
        assertThat(run.each("rule")).containsExactly(NO_POD);
        assertThat(run.json().at("/findings/0/builds").toString()).isEqualTo("[\"prod\"]");
    }

    @Test
    void aHookFollowsANameThatABuildChanges() {
        folder.write("kustomization.yaml", "namePrefix: prod-\nresources: [web.yaml, claim.yaml, volume.yaml]")
                .write("web.yaml", MOUNTS)
                .write("claim.yaml", claim("volumeName: disk"))
                .write("volume.yaml", volume("disk", "", volumeTerms(in(ZONE, "b"))));
        assertThat(List.of("claim.yaml", "volume.yaml"))
                .allSatisfy(file ->
                        assertThat(folder.check("--changed", file).each("rule")).containsExactly(OUT_OF_REACH));
    }

    @Test
    void aHookFollowsANameThatValuesGive() {
        folder.write("shop/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}")
                .write("shop/values.yaml", "class: fast")
                .write("shop/templates/web.yaml", MOUNTS)
                .write("shop/templates/claim.yaml", claim("storageClassName: {{ .Values.class }}"))
                .write("class.yaml", classIn("b"));
        assertThat(folder.check("--changed", "class.yaml").each("rule")).containsExactly(OUT_OF_REACH);
    }

    @Test
    void aHookFindsTheSelectorThatRepelsANewJob() {
        folder.write("web.yaml", selecting("podAntiAffinity", "app: web"))
                .write(
                        "job.yaml",
                        deployment("migrate", "").replace("apps/v1", "batch/v1").replace("Deployment", "Job"));
        assertThat(folder.check("--changed", "job.yaml").each("rule")).containsExactly("job-repelled-by-application");
    }
}
