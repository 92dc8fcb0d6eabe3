apiVersion: apps/v1
kind: Deployment
metadata:
  name: arbiter-worker
spec:
  replicas: 4
  selector:
    matchLabels: {app.kubernetes.io/name: arbiter, app.kubernetes.io/component: worker}
  template:
    metadata:
      labels: {app.kubernetes.io/name: arbiter, app.kubernetes.io/component: worker}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # On SIGTERM a worker sends its finished games and hands back the rest.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: worker
          image: arbiter
          args: [worker, --broker, "tcp://arbiter-broker:5555", --key, /worker/workers.key, --log-format, json]
          # It plays as many games at once as its limit has cores.
          resources:
            requests: {cpu: "2", memory: 1Gi}
            limits: {cpu: "2", memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: key, mountPath: /worker, readOnly: true}
            - {name: home, mountPath: /home/arbiter}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: key
          secret: {secretName: arbiter-worker-key, defaultMode: 0440}
        - {name: home, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
