id: empty-topology-value
category: logic
summary: An empty or null zone or region
severity: error
judged-on: builds
site: value
let:
  location: {key | lookup well-known-labels.location: true}
  dead: {location: true, operator: In, values: {every: {text: ""}}}
  dead-term: {labels: {some: {dead: true}}}
  all-dead: {terms: {every: {dead-term: true}}}
  beside-live-terms: {label.term: {exists: true}, label.term.selector.all-dead: {not: true}}
  required-field: ${label.term.selector | parent}
when:
  text: ""
  label.location: true
  label.operator: In
  label.deleted: false
  object.role: {not: chart-defaults}
message: no node has an empty ${label.key}, so nothing can be scheduled
help: set a real value, or remove the condition
warning-when: {object.role: {not: [whole, patch]}}
cases:
  - when: {label.place: volume-label}
    severity: warning
    message: the label ${label.key} is empty
    help: remove it or set the real value; the scheduler ignores it, but a copy in the node affinity strands every pod
  - when: {label.place: [node-label, kubelet-label]}
    severity: warning
    message: the node label ${label.key} is empty
    help: set the real value, or leave the label out
  - when: {label.form: entry, yaml | type: "null"}
    severity: warning
    message: ${label.key} is null, which kubectl apply drops from 1.31 and other clients send as ""
    help: set a real value, or remove the line
  - when: {label.required: false}
    severity: warning
    message: no node has an empty ${label.key}, so this never matches
  - when: {label.dead: true, beside-live-terms: false, label.place: volume-affinity}
    message: no node has an empty ${label.key}, so no pod can use this volume
    help: remove the expression; a live volume must be recreated for that, with its reclaim policy set to Retain first
  - when: {label.dead: true, beside-live-terms: false}
  - severity: warning
    message: no node has an empty ${label.key}, so this alternative never matches
    help: remove it
fix:
  - when: {label.place: volume-label, label.selected-by-claim: true}
    safety: unsafe
    because: a claim in view selects volumes by this label
    remove: ${label}
  - {when: {label.place: volume-label}, safety: safe, remove: "${label}"}
  - when: {label.form: expression, label.values: {some: {text: {not: ""}}}}
    safety: unsafe
    remove: ${it}
  - when: {label.form: expression, label.dead: true, label.siblings: {some: {dead: false}}}
    safety: unsafe
    because: it lets pods onto nodes that they could not use before
    remove: ${label}
  - when: {label.dead: true, label.required: true, beside-live-terms: true}
    safety: unsafe
    remove: ${label.term}
  - when: {label.dead: true, label.place: volume-affinity, label.term.others: {empty: true}}
    safety: unsafe
    because: the volume is then pinned nowhere
    remove: ${required-field | parent}
explanation: |
  An empty string is a valid label value, not a wildcard: `In [""]` asks for a node whose zone is empty, and none
  is. An unset chart value is the usual cause. An admission plugin once wrote an empty region on Azure volumes; the
  label was harmless, and its copy in the node affinity stranded every pod.

  `NotIn [""]` is not reported, nor is the empty zone that Azure's disk driver gives nodes outside any availability
  zone.
sources:
  - kubernetes/kubernetes#124525
  - kubernetes/kubernetes pkg/scheduler/framework/plugins/volumezone/volume_zone.go
examples:
  - bad: |
      apiVersion: v1
      kind: PersistentVolume
      metadata:
        name: data
        labels:
          topology.kubernetes.io/region: ""
      spec:
        csi: {driver: disk.example.com, volumeHandle: data}
        nodeAffinity:
          required:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: topology.kubernetes.io/region, operator: In, values: [""]}
                  - {key: topology.kubernetes.io/zone, operator: In, values: [eu-1]}
    fixed: |
      apiVersion: v1
      kind: PersistentVolume
      metadata:
        name: data
      spec:
        csi: {driver: disk.example.com, volumeHandle: data}
        nodeAffinity:
          required:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: topology.kubernetes.io/zone, operator: In, values: [eu-1]}
    severity: error
  - good: |
      apiVersion: v1
      kind: PersistentVolume
      metadata:
        name: data
      spec:
        csi: {driver: disk.example.com, volumeHandle: data}
        nodeAffinity:
          required:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: topology.disk.csi.azure.com/zone, operator: In, values: [""]}
  - bad: |
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers: [{name: web, image: web}]
        nodeSelector:
          topology.kubernetes.io/zone: ""
    severity: error
  - bad: |
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers: [{name: web, image: web}]
        nodeSelector:
          topology.kubernetes.io/zone:
    severity: warning
  - bad: |
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers: [{name: web, image: web}]
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
                - matchExpressions:
                    - {key: topology.kubernetes.io/zone, operator: In, values: ["", a]}
    fixed: |
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers: [{name: web, image: web}]
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
                - matchExpressions:
                    - {key: topology.kubernetes.io/zone, operator: In, values: [a]}
    severity: warning
  - bad: |
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers: [{name: web, image: web}]
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
                - matchExpressions:
                    - {key: topology.kubernetes.io/zone, operator: In, values: [""]}
                - matchExpressions:
                    - {key: topology.kubernetes.io/zone, operator: In, values: [a]}
    fixed: |
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers: [{name: web, image: web}]
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
                - matchExpressions:
                    - {key: topology.kubernetes.io/zone, operator: In, values: [a]}
    severity: warning
  - bad: |
      apiVersion: v1
      kind: PersistentVolume
      metadata:
        name: data
      spec:
        csi: {driver: disk.example.com, volumeHandle: data}
        nodeAffinity:
          required:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: topology.kubernetes.io/region, operator: In, values: [""]}
    fixed: |
      apiVersion: v1
      kind: PersistentVolume
      metadata:
        name: data
      spec:
        csi: {driver: disk.example.com, volumeHandle: data}
  - bad: |
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers: [{name: web, image: web}]
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 10
                preference:
                  matchExpressions:
                    - {key: topology.kubernetes.io/zone, operator: In, values: [""]}
    severity: warning
  - good: |
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers: [{name: web, image: web}]
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
                - matchExpressions:
                    - {key: topology.kubernetes.io/zone, operator: NotIn, values: [""]}
