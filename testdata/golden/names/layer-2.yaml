# A name replaces the one before it, unless it is empty.
priorityClassName: urgent
schedulerName: ""
