title: Saltmarch
system: saltmarch
