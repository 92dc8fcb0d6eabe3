apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - broker.yaml
  - worker.yaml

images:
  - name: arbiter
    newName: registry.example.org/arbiter
    newTag: latest

# From files that you make in secrets/, which Git ignores: see docs/deployment.md.
secretGenerator:
  - name: arbiter-database
    envs: [secrets/database.env]
  - name: arbiter-broker-keys
    files: [secrets/broker.secret, secrets/allowed/workers]
  - name: arbiter-worker-key
    files: [secrets/workers.key]
