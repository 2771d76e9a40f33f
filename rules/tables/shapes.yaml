# Where placement stands in a tree.
#   path:     keys from the object's root if the row has kinds, else the last keys anywhere; lists are passed through
#   kinds:    the kinds that the row is for, and group, the end of their API group
#   argument: instead of a path, a command-line flag, and program, the one that takes it
#   beside:   a key that must stand in the same map for the row to apply
#   shape:    how the field is read
#   place:    what rules see as a site's place
#   pod:      the field is one of a pod's own conditions
#   prefix:   what the tags that count start with
#   type:     its type in api-types.yaml

# Kubernetes' own shapes, in any kind
- {path: nodeSelector, shape: selector, place: node-selector, pod: true, type: Labels}
- {path: affinity, shape: affinity, pod: true, type: Affinity}
- {path: nodeAffinity, shape: node-affinity, pod: true, type: NodeAffinity}
- {path: podAffinity, shape: pod-affinity, place: pod-affinity, pod: true, type: PodAffinity}
- {path: podAntiAffinity, shape: pod-affinity, place: pod-anti-affinity, pod: true, type: PodAffinity}
- {path: tolerations, shape: tolerations, place: toleration, pod: true, type: "Toleration[]"}
- {path: topologySpreadConstraints, shape: spread, place: spread, pod: true, type: "TopologySpreadConstraint[]"}
- {path: nodeSelectorTerms, shape: terms, place: required-affinity, type: "NodeSelectorTerm[]"}
- {path: allowedTopologies, shape: terms, place: allowed-topology, type: "TopologySelectorTerm[]"}
- {path: topologyKey, shape: topology-key, place: topology-key}
- {path: nodeTopology, shape: selector, place: capacity}
- {path: "annotations[scheduler.alpha.kubernetes.io/node-selector]", shape: label-text, place: namespace-selector}
- {path: nodeRegistration.taints, shape: taints, place: kubeadm, type: "Taint[]"}
- {path: registerWithTaints, shape: taints, place: kubelet, type: "Taint[]"}
- {path: containers, shape: containers}

- {kinds: [PersistentVolume], path: metadata.labels, shape: labels, place: volume-label, type: Labels}
- {kinds: [PersistentVolume], path: spec.nodeAffinity, shape: node-affinity, type: VolumeNodeAffinity}
- {kinds: [Node], path: metadata.labels, shape: labels, place: node-label, type: Labels}
- {kinds: [Node], path: spec.taints, shape: taints, place: node, type: "Taint[]"}

- {argument: node-labels, program: kubelet, shape: label-text, place: kubelet-label}
- {argument: node-label, program: k3s, shape: label-text, place: kubelet-label}
- {argument: node-taint, program: k3s, shape: taint-text, place: kubelet}
- {argument: register-with-taints, shape: taint-text, place: kubelet}
- {argument: enable-admission-plugins, shape: list}
- {argument: disable-admission-plugins, shape: list}

# Parts with a role of their own
- {kinds: [HelmRelease], path: spec.values, shape: scope, role: override}
- {path: helm.values, shape: scope, role: override}
- {path: helm.valuesObject, shape: scope, role: override}
- {path: valuesContent, shape: scope, role: override}
- {path: valuesInline, shape: scope, role: override}
- {path: releases.overrides, shape: scope, role: override}
- {path: patch, shape: scope, role: patch}
- {path: patchesStrategicMerge, shape: scope, role: patch}
- {path: patchStrategicMerge, shape: scope, role: patch}
- {path: podSpecPatch, shape: scope, role: patch}

# Schemas, policies, and tolerations of clusters or devices name placement fields without placing a pod
- {kinds: [CustomResourceDefinition], path: spec, shape: scope, role: ignored}
- {kinds: [ClusterPolicy, Policy], group: kyverno.io, path: spec.rules.validate, shape: scope, role: ignored}
- {kinds: [Placement], group: open-cluster-management.io, path: spec.tolerations, shape: scope, role: ignored}
- {kinds: [ResourceClaim, ResourceClaimTemplate], group: resource.k8s.io, path: spec, shape: scope, role: ignored}
- {path: openAPIV3Schema, shape: scope, role: ignored}
- {path: properties, shape: scope, role: ignored}
- {path: $defs, shape: scope, role: ignored}

# A helm-unittest suite holds dummy values and patterns
- {path: asserts, beside: it, shape: scope, role: ignored}
- {path: set, beside: asserts, shape: scope, role: ignored}
- {path: set, beside: tests, shape: scope, role: ignored}

# Karpenter
- {kinds: [NodePool], group: karpenter.sh, path: spec.template.spec.requirements, shape: requirements, place: requirement, pod: true}
- {kinds: [NodePool], group: karpenter.sh, path: spec.template.metadata.labels, shape: labels, place: node-label}
- {kinds: [NodePool], group: karpenter.sh, path: spec.template.spec.taints, shape: taints, place: pool, type: "Taint[]"}
- {kinds: [NodePool], group: karpenter.sh, path: spec.template.spec.startupTaints, shape: taints, place: startup-taint, type: "Taint[]"}
- {kinds: [Provisioner, NodeClaim], group: karpenter.sh, path: spec.requirements, shape: requirements, place: requirement, pod: true}
- {kinds: [Provisioner], group: karpenter.sh, path: spec.labels, shape: labels, place: node-label}
- {kinds: [Provisioner, NodeClaim], group: karpenter.sh, path: spec.taints, shape: taints, place: pool, type: "Taint[]"}

# kops, eksctl and Kueue
- {kinds: [InstanceGroup], path: spec.nodeLabels, shape: labels, place: node-label}
- {kinds: [InstanceGroup], path: spec.taints, shape: taints, place: pool}
- {kinds: [ClusterConfig], group: eksctl.io, path: nodeGroups.labels, shape: labels, place: node-label}
- {kinds: [ClusterConfig], group: eksctl.io, path: nodeGroups.taints, shape: taints, place: pool}
- {kinds: [ClusterConfig], group: eksctl.io, path: managedNodeGroups.labels, shape: labels, place: node-label}
- {kinds: [ClusterConfig], group: eksctl.io, path: managedNodeGroups.taints, shape: taints, place: pool}
- {kinds: [ResourceFlavor], path: spec.nodeLabels, shape: labels, place: other-selector}
- {kinds: [ResourceFlavor], path: spec.nodeTaints, shape: taints, place: pool}
- {kinds: [Topology], group: kueue.x-k8s.io, path: spec.levels.nodeLabel, shape: topology-key, place: topology-key}
- {path: "annotations[kueue.x-k8s.io/podset-required-topology]", shape: topology-key, place: topology-key}
- {path: "annotations[kueue.x-k8s.io/podset-preferred-topology]", shape: topology-key, place: topology-key}
- {path: "annotations[kueue.x-k8s.io/podset-slice-required-topology]", shape: topology-key, place: topology-key}

# The configuration files of k3s and RKE2, where a plus appends to an earlier file's list, and their Cluster API providers
- {path: node-label, shape: label-text, place: kubelet-label}
- {path: node-label+, shape: label-text, place: kubelet-label}
- {path: node-taint, shape: taint-text, place: kubelet}
- {path: node-taint+, shape: taint-text, place: kubelet}
- {path: agentConfig.nodeLabels, shape: label-text, place: kubelet-label}
- {path: agentConfig.nodeTaints, shape: taint-text, place: kubelet}

# Calico, which selects nodes in a syntax of its own
- {kinds: [BGPPeer, IPPool, FelixConfiguration], group: projectcalico.org, path: spec.nodeSelector, shape: query, place: other-selector}
- {kinds: [BGPPeer], group: projectcalico.org, path: spec.peerSelector, shape: query, place: other-selector}
- {kinds: [GlobalNetworkPolicy], group: projectcalico.org, path: spec.selector, shape: query, place: other-selector}
- {path: ipPools.nodeSelector, shape: query, place: other-selector}

# What the cluster autoscaler takes the nodes of an empty group to have
- {path: "annotations[capacity.cluster-autoscaler.kubernetes.io/labels]", shape: label-text, place: node-label}
- {path: "annotations[capacity.cluster-autoscaler.kubernetes.io/taints]", shape: taint-text, place: pool}
- {kinds: [ClusterConfig], group: eksctl.io, path: nodeGroups.tags, shape: tags, place: node-label, prefix: k8s.io/cluster-autoscaler/node-template/}
- {kinds: [ClusterConfig], group: eksctl.io, path: managedNodeGroups.tags, shape: tags, place: node-label, prefix: k8s.io/cluster-autoscaler/node-template/}
- {kinds: [InstanceGroup], path: spec.cloudLabels, shape: tags, place: node-label, prefix: k8s.io/cluster-autoscaler/node-template/}

# The scheduler's configuration
- {path: addedAffinity, shape: node-affinity, type: NodeAffinity}
- {path: defaultConstraints, shape: spread, place: spread, type: "TopologySpreadConstraint[]"}

# Operators
- {path: additionalPodAffinity, shape: pod-affinity, place: pod-affinity, pod: true, type: PodAffinity}
- {path: additionalPodAntiAffinity, shape: pod-affinity, place: pod-anti-affinity, pod: true, type: PodAffinity}
- {path: controlPlaneNodeSelector, shape: selector, place: node-selector, pod: true, type: Labels}
- {path: controlPlaneTolerations, shape: tolerations, place: toleration, pod: true, type: "Toleration[]"}
- {path: nodeSelectors, shape: selector, place: other-selector}
- {path: failureDomainLabel, shape: topology-key, place: topology-key}
- {path: antiAffinityTopologyKey, shape: topology-key, place: topology-key}
- {path: podAntiAffinityTopologyKey, shape: topology-key, place: topology-key}
- {path: nodeAffinityPreset.key, shape: topology-key, place: topology-key}
- {path: failoverPriority, shape: topology-key, place: topology-key}
- {path: pod_antiaffinity_topology_key, shape: topology-key, place: topology-key}
- {path: node_readiness_label, shape: setting, place: operator-requirement, governs: postgresql}

# Custom resources that run pods without listing containers; affinity is the path to their node affinity
- {kinds: [postgresql], group: acid.zalan.do, path: spec, shape: pod, affinity: nodeAffinity}
- {kinds: [Cluster], group: postgresql.cnpg.io, path: spec, shape: pod}
- {kinds: [Prometheus, PrometheusAgent, Alertmanager, ThanosRuler], group: monitoring.coreos.com, path: spec, shape: pod}
- {kinds: [CephCluster], group: ceph.rook.io, path: spec.placement.*, shape: pod, affinity: nodeAffinity}
