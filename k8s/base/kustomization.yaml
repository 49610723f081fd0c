apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: gipf
labels:
  - pairs:
      app.kubernetes.io/name: gipf-rules
resources:
  - namespace.yaml
  - deployment.yaml
  - services.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
  - network-policy.yaml
images:
  - name: gipf-rules
    newTag: 1.2.0
