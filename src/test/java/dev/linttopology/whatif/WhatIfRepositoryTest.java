package dev.linttopology.whatif;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linttopology.support.InFolder;
import dev.linttopology.support.Run;
import dev.linttopology.support.Samples;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What {@code what-if} takes from other builds and other revisions of a repository. */
class WhatIfRepositoryTest extends InFolder {
    private static final String NODES =
            "nodeGroups: [{name: old, zones: [a, b], labels: {pool: old}}, {name: new, zones: [a, b]}]";
    private static final String WEB = """
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: web}
            spec:
              template:
                metadata:
                  labels: {app: web}
                spec:
                  nodeSelector: {pool: old}
                  containers: [{name: app}]
            """;
    private static final String BUDGET = """
            apiVersion: policy/v1
            kind: PodDisruptionBudget
            metadata: {name: web}
            spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
            """;

    @BeforeEach
    void writeNodes() {
        folder.write("nodes.yaml", NODES);
    }

    private static String flux(String name) {
        return "---\n{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: " + name
                + "}, spec: {path: ./" + name
                + ", targetNamespace: shop, sourceRef: {kind: GitRepository, name: flux-system}}}\n";
    }

    private List<String> drained() {
        return folder.run("what-if", "--nodes=nodes.yaml", "--drain=pool=old", "--format=json")
                .json()
                .at("/scenarios/0/workloads")
                .valueStream()
                .map(cell -> cell.path("build").asString() + ": "
                        + cell.path("blocks").asString())
                .toList();
    }

    @Test
    void theCauseOfAClaimIsInItsWorkloadAndNotInTheHelperThatNamesIt() {
        folder.write("nodes", "nodeGroups: [{name: general, zones: [a, b]}]")
                .write("shop/Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n")
                .write("shop/templates/_helpers.tpl", "{{- define \"name\" }}{{ .Release.Name }}{{ end }}")
                .write(
                        "shop/templates/web.yaml",
                        Samples.deployment(
                                "web",
                                "volumes:\n- name: data\n  persistentVolumeClaim:\n    claimName: {{ include \"name\" . }}"));
        JsonNode cell = folder.run("what-if", "--nodes=nodes", "--lose=" + Samples.ZONE + "=a", "--format=json")
                .json()
                .at("/scenarios/0/workloads/0");
        assertThat(cell.at("/cause/file").asString()).isEqualTo("shop/templates/web.yaml");
    }

    @Test
    void aBudgetAndAnAutoscalerBesideAReleaseCount() {
        folder.write("chart/Chart.yaml", "{apiVersion: v2, name: chart, version: 1.0.0}")
                .write("chart/templates/web.yaml", WEB)
                .write("app/kustomization.yaml", "{namespace: shop, resources: [release.yaml, budget.yaml]}")
                .write("app/budget.yaml", BUDGET)
                .write("app/release.yaml", """
                        {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: web},
                         spec: {chart: {spec: {chart: ./chart, sourceRef: {kind: GitRepository, name: flux-system}}}}}
                        """);
        assertThat(drained()).containsExactly("app > HelmRelease/web: yes");

        folder.write("app/budget.yaml", BUDGET + """
                ---
                {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: web},
                 spec: {minReplicas: 2, scaleTargetRef: {kind: Deployment, name: web}}}
                """);
        assertThat(folder.run("what-if", "--nodes=nodes.yaml", "--format=json")
                        .json()
                        .at("/workloads/0/replicasToday/wanted")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aBudgetOfAnotherBuildCountsInItsOwnEnvironment() {
        folder.write("web/kustomization.yaml", "resources: [web.yaml]")
                .write("web/web.yaml", WEB)
                .write("rules/kustomization.yaml", "resources: [budget.yaml]")
                .write("rules/budget.yaml", BUDGET);
        assertThat(drained()).as("nothing says that they are deployed together").containsExactly("web: unknown");

        folder.write("clusters/dev/apps.yaml", flux("web"))
                .write("clusters/prod/apps.yaml", flux("web"))
                .write("clusters/prod/rules.yaml", flux("rules"));
        assertThat(drained())
                .containsExactlyInAnyOrder(
                        "clusters/dev/apps.yaml > Kustomization/web: no",
                        "clusters/prod/apps.yaml > Kustomization/web: yes");
    }

    @Test
    void aBudgetThatHasAWorkloadInItsOwnBuildStaysOutOfOtherOverlays() {
        folder.write("base/kustomization.yaml", "resources: [web.yaml]")
                .write("base/web.yaml", WEB)
                .write("dev/kustomization.yaml", "{namePrefix: dev-, resources: [../base]}")
                .write("prod/kustomization.yaml", "{namePrefix: prod-, resources: [../base, budget.yaml]}")
                .write("prod/budget.yaml", BUDGET);
        assertThat(drained()).containsExactlyInAnyOrder("dev: no", "prod: yes");
    }

    @Test
    void aLongBuildNameIsShortenedInTheMatrixUnlessAllIsAsked() {
        String build = "very-long-".repeat(9) + "end";
        folder.write(build + "/kustomization.yaml", "resources: [web.yaml]").write(build + "/web.yaml", WEB);
        assertThat(folder.run("what-if", "--nodes=nodes.yaml").out()).containsPattern("\\.\\.\\.\\S*end.* down");
        assertThat(folder.run("what-if", "--nodes=nodes.yaml", "--all").out()).containsPattern(build + ".* down");
    }

    @Test
    void aBaseRevisionIsJudgedOnItsOwnNodes() {
        folder.write("app.yaml", WEB).commit();
        folder.write("nodes.yaml", NODES.replace("pool: old", "pool: older"));
        Run run = folder.run("what-if", "--nodes=nodes.yaml", "--base=HEAD");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("was ok, now down");
    }
}
