# UNTESTED: `score` on four GPUs through KubeRay, on the image of ../Dockerfile.
apiVersion: ray.io/v1
kind: RayJob
metadata: {name: folkways-score}
spec:
  entrypoint: folkways score --lake s3://lakes/folkways --set profile=cluster --json
  shutdownAfterJobFinishes: true
  rayClusterSpec:
    rayVersion: "2.61.0"  # The Ray in the image, which requirements.lock pins.
    headGroupSpec:
      rayStartParams: {}
      template:
        spec:
          containers:
            - name: head
              image: folkways
              envFrom: [{secretRef: {name: folkways-s3}}]
              resources: {limits: {cpu: "4", memory: 16Gi}}
    workerGroupSpecs:
      - groupName: gpus
        replicas: 4
        minReplicas: 4
        maxReplicas: 4
        rayStartParams: {}
        template:
          spec:
            containers:
              - name: worker
                image: folkways
                envFrom: [{secretRef: {name: folkways-s3}}]
                resources: {limits: {cpu: "8", memory: 32Gi, nvidia.com/gpu: 1}}
