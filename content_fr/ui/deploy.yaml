# La commande qui lance plusieurs répliques derrière nginx.
help: |
  python -m deploy.replicas [--replicas N] [--listen ADRESSE:PORT]
      Sert le cours par N répliques (2 par défaut, {limit} au plus) derrière nginx, jusqu'à Ctrl+C.
      Écoute par défaut sur 127.0.0.1:8501. Pour tout le réseau : --listen 0.0.0.0:8501
      Code de sortie : 0 après un arrêt demandé, 1 après une panne, 2 si la commande est mal écrite.
unknown_option: "L'option « {word} » n'existe pas. Pour la liste : --help"
bad_replicas: Le nombre de répliques va de 1 à {limit}, pas « {value} ».
bad_listen: « --listen » attend un port, ou une adresse IPv4 et un port comme 127.0.0.1:8501, pas « {value} ».
no_nginx: "nginx est introuvable. Sur Debian ou Ubuntu : sudo apt-get install nginx-light"
cannot_listen: "Impossible d'écouter sur {address} : le port est pris ou réservé, ou l'adresse n'est pas celle de cette machine. Change « --listen »."
not_started: Le serveur attendu sur {address} n'a pas démarré.
replica: Réplique prête sur {address} (processus {pid}).
ready: Le cours est servi sur {url} (Ctrl+C pour arrêter).
replica_died:
  one: La réplique {address} s'est arrêtée. Il reste {n} réplique.
  many: La réplique {address} s'est arrêtée. Il reste {n} répliques.
nginx_died: nginx s'est arrêté. Relance la commande.
all_died: Toutes les répliques se sont arrêtées. Relance la commande.
not_on_windows: Les répliques demandent Linux ou macOS. Sous Windows, lance cette commande dans WSL.
