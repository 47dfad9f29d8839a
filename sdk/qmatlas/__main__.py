from qmatlas.cli import main

main()
