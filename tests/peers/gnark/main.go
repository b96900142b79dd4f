// Answers questions about gnark-crypto, one to a line. test_live.py has the protocol.
package main

import (
	"bufio"
	"encoding/hex"
	"fmt"
	"math/big"
	"os"
	"reflect"
	"strings"

	bls12377 "github.com/consensys/gnark-crypto/ecc/bls12-377"
	bls12377fr "github.com/consensys/gnark-crypto/ecc/bls12-377/fr"
	bls12381 "github.com/consensys/gnark-crypto/ecc/bls12-381"
	bls12381fr "github.com/consensys/gnark-crypto/ecc/bls12-381/fr"
	bls24315 "github.com/consensys/gnark-crypto/ecc/bls24-315"
	bls24315fr "github.com/consensys/gnark-crypto/ecc/bls24-315/fr"
	bls24317 "github.com/consensys/gnark-crypto/ecc/bls24-317"
	bls24317fr "github.com/consensys/gnark-crypto/ecc/bls24-317/fr"
	bn254 "github.com/consensys/gnark-crypto/ecc/bn254"
	bn254fr "github.com/consensys/gnark-crypto/ecc/bn254/fr"
	bw6633 "github.com/consensys/gnark-crypto/ecc/bw6-633"
	bw6633fr "github.com/consensys/gnark-crypto/ecc/bw6-633/fr"
	bw6761 "github.com/consensys/gnark-crypto/ecc/bw6-761"
	bw6761fr "github.com/consensys/gnark-crypto/ecc/bw6-761/fr"
)

type point[T any] interface {
	*T
	SetBytes([]byte) (int, error)
	ScalarMultiplicationBase(*big.Int) *T
	Marshal() []byte
}

type element[T any] interface {
	*T
	SetBytes([]byte) error
}

type scalar[T any] interface {
	*T
	SetBytesCanonical([]byte) error
	SetBigInt(*big.Int) *T
}

type hash[T any] func(msg, dst []byte) (T, error)

// Each type's Bytes returns an array of its own length, which no interface can name.
func bytesOf(value any) string {
	return fmt.Sprintf("%x", reflect.ValueOf(value).MethodByName("Bytes").Call(nil)[0].Interface())
}

func forms[T any, P point[T]](p *T) string {
	return fmt.Sprintf("%s %x", bytesOf(p), P(p).Marshal())
}

func readPoint[T any, P point[T]](data []byte) string {
	var p T
	if used, err := P(&p).SetBytes(data); err != nil || used != len(data) {
		return "refused"
	}
	return forms[T, P](&p)
}

func curve[G1, G2, GT, Fr any, P1 point[G1], P2 point[G2], PT element[GT], PF scalar[Fr]](
	pair func([]G1, []G2) (GT, error), toG1 hash[G1], toG2 hash[G2], k Fr,
) func(string, [][]byte) string {
	return func(question string, data [][]byte) string {
		var p G1
		var q G2
		var e GT
		switch question {
		case "multiples":
			n := new(big.Int).SetBytes(data[0])
			P1(&p).ScalarMultiplicationBase(n)
			P2(&q).ScalarMultiplicationBase(n)
			e, _ = pair([]G1{p}, []G2{q})
			parts := []string{bytesOf(PF(&k).SetBigInt(n)), forms[G1, P1](&p), forms[G2, P2](&q), bytesOf(&e)}
			return strings.Join(parts, " ")
		case "hash":
			p, _ = toG1(data[0], data[1])
			q, _ = toG2(data[0], data[1])
			return bytesOf(&p) + " " + bytesOf(&q)
		case "g1":
			return readPoint[G1, P1](data[0])
		case "g2":
			return readPoint[G2, P2](data[0])
		case "gt":
			if PT(&e).SetBytes(data[0]) == nil {
				return bytesOf(&e)
			}
		case "scalar":
			if PF(&k).SetBytesCanonical(data[0]) == nil {
				return bytesOf(&k)
			}
		}
		return "refused"
	}
}

var curves = map[string]func(string, [][]byte) string{
	"bn254":     curve(bn254.Pair, bn254.HashToG1, bn254.HashToG2, bn254fr.Element{}),
	"bls12-377": curve(bls12377.Pair, bls12377.HashToG1, bls12377.HashToG2, bls12377fr.Element{}),
	"bls12-381": curve(bls12381.Pair, bls12381.HashToG1, bls12381.HashToG2, bls12381fr.Element{}),
	"bls24-315": curve(bls24315.Pair, bls24315.HashToG1, bls24315.HashToG2, bls24315fr.Element{}),
	"bls24-317": curve(bls24317.Pair, bls24317.HashToG1, bls24317.HashToG2, bls24317fr.Element{}),
	"bw6-633":   curve(bw6633.Pair, bw6633.HashToG1, bw6633.HashToG2, bw6633fr.Element{}),
	"bw6-761":   curve(bw6761.Pair, bw6761.HashToG1, bw6761.HashToG2, bw6761fr.Element{}),
}

func main() {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		words := strings.Fields(lines.Text())
		var data [][]byte
		for _, word := range words[2:] {
			decoded, _ := hex.DecodeString(word)
			data = append(data, decoded)
		}
		fmt.Println(curves[words[0]](words[1], data))
	}
}
