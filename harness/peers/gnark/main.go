// gnark-crypto behind the interface of contender.h, built as a C archive.
package main

/*
#include <stddef.h>
*/
import "C"

import (
	"math/big"
	"runtime"
	"unsafe"

	"github.com/consensys/gnark-crypto/ecc"
	bls12377 "github.com/consensys/gnark-crypto/ecc/bls12-377"
	bls24315 "github.com/consensys/gnark-crypto/ecc/bls24-315"
	"github.com/consensys/gnark-crypto/ecc/bn254"
)

var (
	scalars    []*big.Int
	operations map[string]func(i int)
)

type multiplier[T any] interface {
	*T
	ScalarMultiplication(*T, *big.Int) *T
}

func multiples[T any, P multiplier[T]](generator T) []T {
	points := make([]T, len(scalars))
	for i, k := range scalars {
		P(&points[i]).ScalarMultiplication(&generator, k)
	}
	return points
}

func multiplication[T any, P multiplier[T]](generator T) func(int) {
	points := multiples[T, P](generator)
	var out T
	return func(i int) {
		P(&out).ScalarMultiplication(&points[i], scalars[(i+1)%len(scalars)])
	}
}

func curveOperations[J1, J2, A1, A2, GT any, PJ1 multiplier[J1], PJ2 multiplier[J2],
	PA1 multiplier[A1], PA2 multiplier[A2]](
	generators func() (J1, J2, A1, A2),
	pair, miller func([]A1, []A2) (GT, error),
	final func(*GT, ...*GT) GT,
) map[string]func(int) {
	jacobian1, jacobian2, affine1, affine2 := generators()
	p, q := multiples[A1, PA1](affine1), multiples[A2, PA2](affine2)
	f, _ := miller(p[:1], q[:1])
	return map[string]func(int){
		"pairing":     func(i int) { _, _ = pair(p[i:i+1], q[i:i+1]) },
		"miller_loop": func(i int) { _, _ = miller(p[i:i+1], q[i:i+1]) },
		"final_exp":   func(int) { final(&f) },
		"g1_mul":      multiplication[J1, PJ1](jacobian1),
		"g2_mul":      multiplication[J2, PJ2](jacobian2),
	}
}

//export peer_setup
func peer_setup(curve *C.char, bytes *C.uchar, length, count C.size_t) *C.char {
	all := C.GoBytes(unsafe.Pointer(bytes), C.int(length*count))
	for i := range count {
		scalars = append(scalars, new(big.Int).SetBytes(all[i*length:(i+1)*length]))
	}
	// The others have one core too, and the clock adds up the time of all threads.
	runtime.GOMAXPROCS(1)
	var id ecc.ID
	switch C.GoString(curve) {
	case "bn254":
		id = ecc.BN254
		operations = curveOperations(
			bn254.Generators, bn254.Pair, bn254.MillerLoop, bn254.FinalExponentiation)
	case "bls12-377":
		id = ecc.BLS12_377
		operations = curveOperations(
			bls12377.Generators, bls12377.Pair, bls12377.MillerLoop, bls12377.FinalExponentiation)
	case "bls12-381":
		id = ecc.BLS12_381
		operations = sumOperations()
	case "bls24-315":
		id = ecc.BLS24_315
		operations = curveOperations(
			bls24315.Generators, bls24315.Pair, bls24315.MillerLoop, bls24315.FinalExponentiation)
	default:
		return nil
	}
	return C.CString(id.BaseField().String())
}

//export peer_run
func peer_run(operation *C.char, first, count C.size_t) C.int {
	name := C.GoString(operation)
	if operations[name] == nil {
		operations[name] = sumOfMultiples(name)
	}
	run := operations[name]
	if run == nil {
		return 0
	}
	for i := range count {
		run(int(first+i) % len(scalars))
	}
	return 1
}

func main() {}
