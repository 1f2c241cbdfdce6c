nodeName: node-1
schedulingGates:
- name: example.com/quota
