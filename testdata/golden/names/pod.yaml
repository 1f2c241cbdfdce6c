priorityClassName: normal
schedulerName: packer
runtimeClassName: runc
