from statreport.cli import program

program()
