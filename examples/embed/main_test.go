package main

func Example() {
	main()
	// Output:
	// # The user's resource
	// apiVersion: example.com/v1
	// kind: Migration
	// metadata:
	//   name: orders
	// spec:
	//   image: migrate:1.4
	//   nodeSelector:
	//     pool: batch
	//   tolerations:
	//   - key: batch
	//     operator: Exists
	//
	// # The Job's pod spec, as the operator built it
	// containers:
	// - image: migrate:1.4
	//   name: migrate
	//   resources: {}
	// nodeSelector:
	//   kubernetes.io/os: linux
	// restartPolicy: Never
	//
	// # The same, after ApplyTo
	// containers:
	// - image: migrate:1.4
	//   name: migrate
	//   resources: {}
	// nodeSelector:
	//   kubernetes.io/os: linux
	//   pool: batch
	// restartPolicy: Never
	// tolerations:
	// - key: batch
	//   operator: Exists
}
