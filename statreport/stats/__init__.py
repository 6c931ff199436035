"""The numerical parts that analyses share. Arrays in, frozen results out."""
