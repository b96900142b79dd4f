module oracle

go 1.24

require github.com/consensys/gnark-crypto v0.22.0
