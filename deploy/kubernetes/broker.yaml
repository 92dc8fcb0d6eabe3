# Only the broker that is serving is ready, so this leads to it and never to the standby.
apiVersion: v1
kind: Service
metadata:
  name: arbiter-broker
spec:
  selector: {app.kubernetes.io/name: arbiter, app.kubernetes.io/component: broker}
  ports:
    - {name: workers, port: 5555, targetPort: workers}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: arbiter-broker
spec:
  replicas: 2
  # A rolling update would wait for ever: no new broker is ready while an old one serves.
  strategy: {type: Recreate}
  selector:
    matchLabels: {app.kubernetes.io/name: arbiter, app.kubernetes.io/component: broker}
  template:
    metadata:
      labels: {app.kubernetes.io/name: arbiter, app.kubernetes.io/component: broker}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9400"}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {app.kubernetes.io/name: arbiter, app.kubernetes.io/component: broker}
      containers:
        - name: broker
          image: arbiter
          args: [broker, --listen, "tcp://0.0.0.0:5555", --keys, /keys, --metrics, "0.0.0.0:9400", --log-format, json]
          envFrom:
            - secretRef: {name: arbiter-database}
          ports:
            - {name: workers, containerPort: 5555}
            - {name: metrics, containerPort: 9400}
          readinessProbe:
            httpGet: {path: /ready, port: metrics}
            periodSeconds: 2
            failureThreshold: 2
          # /health also fails while the database is away, which no restart cures: allow 5 minutes.
          livenessProbe:
            httpGet: {path: /health, port: metrics}
            periodSeconds: 10
            failureThreshold: 30
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: keys, mountPath: /keys, readOnly: true}
      volumes:
        - name: keys
          secret:
            secretName: arbiter-broker-keys
            defaultMode: 0440
            items:
              - {key: broker.secret, path: broker.secret}
              - {key: workers, path: allowed/workers}
