priorityClassName: high
schedulerName: batch
runtimeClassName: gvisor
