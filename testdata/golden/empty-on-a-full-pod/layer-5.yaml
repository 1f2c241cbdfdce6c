# The same in snake_case.
node_selector: {}
topology_spread_constraints: []
priority_class_name: ""
scheduler_name: ""
runtime_class_name: ""
drop_inherited: []
