// Sums, scalars and signatures on BLS12-381. It has no signatures of its own, so these are put
// together from its hash, sums and pairing.
package main

import (
	"fmt"
	"math/big"
	"math/rand"

	"github.com/consensys/gnark-crypto/ecc"
	curve "github.com/consensys/gnark-crypto/ecc/bls12-381"
	"github.com/consensys/gnark-crypto/ecc/bls12-381/fr"
)

// As in contender.h.
const batch, signers = 64, 512

var oneTask = ecc.MultiExpConfig{NbTasks: 1}

func expect(holds bool, err error) {
	if !holds || err != nil {
		panic(err)
	}
}

func drawScalars(n int) []fr.Element {
	drawn := make(fr.Vector, n)
	expect(true, drawn.SetRandom())
	return drawn
}

// Nil unless the name is one such as g1_msm_128.
func sumOfMultiples(name string) func(int) {
	var group, n int
	if _, err := fmt.Sscanf(name, "g%d_msm_%d", &group, &n); err != nil {
		return nil
	}
	_, _, g1, g2 := curve.Generators()
	factors := drawScalars(n)
	if group == 1 {
		terms := curve.BatchScalarMultiplicationG1(&g1, drawScalars(n))
		return func(int) { _, _ = new(curve.G1Jac).MultiExp(terms, factors, oneTask) }
	}
	terms := curve.BatchScalarMultiplicationG2(&g2, drawScalars(n))
	return func(int) { _, _ = new(curve.G2Jac).MultiExp(terms, factors, oneTask) }
}

func hash(message int) curve.G2Affine {
	point, err := curve.HashToG2([]byte{31: byte(message)}, []byte("PAIRSMITH-PEERS"))
	expect(true, err)
	return point
}

func sign(secret *fr.Element, message int) curve.G2Affine {
	point := hash(message)
	return *point.ScalarMultiplication(&point, secret.BigInt(new(big.Int)))
}

func sumOperations() map[string]func(int) {
	_, _, base, _ := curve.Generators()
	secrets := drawScalars(signers)
	keys := curve.BatchScalarMultiplicationG1(&base, secrets)
	base.Neg(&base)
	signatures := make([]curve.G2Affine, batch)
	for i := range signatures {
		signatures[i] = sign(&secrets[i], i)
	}
	total := (*fr.Vector)(&secrets).Sum()
	jointSignature := sign(&total, 0)

	verifyBatch := func(int) {
		weights := make([]fr.Element, batch)
		left, right := make([]curve.G1Jac, batch), make([]curve.G2Affine, batch+1)
		for i := range weights {
			weights[i].SetUint64(rand.Uint64())
			left[i].FromAffine(&keys[i])
			left[i].ScalarMultiplication(&left[i], weights[i].BigInt(new(big.Int)))
			right[i] = hash(i)
		}
		_, _ = right[batch].MultiExp(signatures, weights, oneTask)
		expect(curve.PairingCheck(append(curve.BatchJacobianToAffineG1(left), base), right))
	}
	verifyJointly := func(int) {
		var sum curve.G1Jac
		for i := range keys {
			sum.AddMixed(&keys[i])
		}
		left := []curve.G1Affine{*new(curve.G1Affine).FromJacobian(&sum), base}
		expect(curve.PairingCheck(left, []curve.G2Affine{hash(0), jointSignature}))
	}
	element := secrets[0]
	return map[string]func(int){
		"scalar_mul":            func(i int) { element.Mul(&element, &secrets[i]) },
		"scalar_inv":            func(i int) { element.Inverse(&secrets[i]) },
		"batch_verify":          verifyBatch,
		"fast_aggregate_verify": verifyJointly,
	}
}
