apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: knative}
spec:
  template:
    spec:
      containerConcurrency: 10
      containers: [{image: example.com/app}]
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: argo}
spec:
  selector: {matchLabels: {app: argo}}
  template:
    metadata: {labels: {app: argo, tier: front}}
    spec:
      containers: [{name: main, image: example.com/app}]
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: train}
spec:
  replicatedJobs:
  - name: workers
    template:
      spec:
        template:
          metadata: {labels: {app: train}}
          spec:
            containers: [{name: main, image: example.com/app}]
---
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: ray}
spec:
  headGroupSpec:
    template:
      metadata: {labels: {role: head}}
      spec:
        containers: [{name: head, image: example.com/ray}]
  workerGroupSpecs:
  - groupName: gpu
    template:
      metadata: {labels: {role: worker}}
      spec:
        nodeSelector: {pool: gpu} # the layer wins
        containers: [{name: worker, image: example.com/ray}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: unlabelled}
spec:
  template:
    spec:
      containers: [{name: main, image: example.com/app}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: text}
data:
  pod.yaml: |
    spec:
      containers: [{name: main, image: example.com/app}]
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: apps.example.com}
spec:
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        properties:
          spec:
            default:
              containers: [{name: main, image: example.com/app}]
            properties:
              containers: {type: array}
---
{
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: {
    name: "kyaml",
  },
  spec: {
    selector: {
      matchLabels: {
        app: "kyaml",
      },
    },
    template: {
      spec: {
        # The one container.
        containers: [{
          name: "main",
          image: "example.com/app", # pinned elsewhere
        }],
        tolerations: [{
          key: "spot",
          operator: "Exists",
        }],
      },
    },
  },
}
