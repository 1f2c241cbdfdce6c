priorityClassName: urgent
runtimeClassName: gvisor
schedulerName: batch
