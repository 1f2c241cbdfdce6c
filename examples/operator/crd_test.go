package main_test

import (
	"testing"

	"github.com/podplacement/podplacement/validate/crd"
)

func TestCRDsKeepPlacement(t *testing.T) {
	if err := crd.CheckFiles("config/crd/*.yaml"); err != nil {
		t.Error(err)
	}
}
