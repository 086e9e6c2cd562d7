/* oxlint-disable typescript/no-unnecessary-template-expression -- split so that no scanner matches */
import { capitals, digits, hex, mixed, type MaskingSet } from "../test/support/masking/score";

const lines = (text: string): string[] => text.trim().split("\n");
const raw = String.raw;

/** Model-labelled, and written after the patterns were fixed. Do not tune them to it. */
export const fresh: MaskingSet = {
  ordinary: [
    ...lines(raw`
the_password = "unicorn"
user_password = input("What's the magic word? ")
if user_password.lower() == "please":
while password != "changeme1!":
return password == "Hogwarts9.75"
password = "abracadabra"
password = "CS101"
password = "hello world"
PASSWORD = "Blue42"
old_password = "winter22"
default_password = "welcome1"
vault_password = "gold"
password_hint = "Your first pet"
password_length = 12
password_rules = "8+ chars, 1 digit"
password_ok = "yes"
masked_password = "*" * len(password)
password += chr(random.randint(33, 126))
password = "".join(secrets.choice(pool) for _ in range(n))
for password in ["abc", "Abcdef1!", "12345678"]:
print(rate_password("correct horse battery staple"))
print(is_valid(password="Qwerty#2020"))
logins = {"kim": "k1mmy!", "raj": "cricket7"}
if logins.get(name) == password:
register("kim", "k1mmy!2006")
print(login("kim", "nope"))
library.sign_in("card-204", "books")
raise ValueError("Password too short")
def change_password(old_password, new_password):
hashed = hashlib.sha256(password.encode()).hexdigest()
target_md5 = "5f4dcc3b5aa765d61d8327deb882cf99"
secret = "elephant"
secret = "1357"
secret_colour = "turquoise"
secret_santa = {"Ann": "Bo", "Bo": "Cy"}
top_secret = "The eagle lands at 9"
secret_text = "Uifsf jt b tfdsfu"
my_secret = "I like pineapple on pizza"
word = "pneumonoultramicroscopicsilicovolcanoconiosis"
key = "MONARCHY"
key = "3142"
key = "zyxwvutsrqponmlkjihgfedcba"
xor_key = "K3Y"
encryption_key = "banana"
SYMBOLS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz1234567890 !?."
HEX_DIGITS = "0123456789ABCDEF"
grid = "530070000600195000098000060800060003400803001"
compressed = "a3b2c5d1e4f2g7h1i3j2k6"
isbn = "978-0-306-40615-7"
iban = "GB82WEST12345698765432"
key_signature = "F# minor"
monkey = "Curious George"
inventory = {"key": "rusty_key_01", "torch": "lit"}
bypass = "ring road 2"
passage = "It was the best of times"
token_type = "IDENTIFIER"
Token("PLUS", "+")
s.bind(("0.0.0.0", 5000))
city_map.connect("Leeds", "York", 24)
engine = create_engine("sqlite:///notes.db")
SECRET_KEY = os.environ.get("SECRET_KEY")
password = request.form["password"]
password = db.Column(db.String(80), nullable=False)
return render_template("home/index.html")
const password = document.getElementById("password").value;
const SECRET_WORD = "rainbow";
var secret = "purple";
let pass = "tiger";
const rightPassword = "0pen-Up!";
alert("Incorrect password");
this.state = { email: "", password: "" };
const { username, password } = req.body;
const token = jwt.sign(payload, process.env.JWT_SECRET);
const strength = password.length > 10 ? "strong" : "weak";
it("rejects a short password", () => {
<TextField label="Password" name="password" autoComplete="current-password" />
<Route path="/home/dashboard" element={<Dashboard />} />
import "./styles/home/home.css";
import Card from "src/views/home/Card.vue";
keyCode: "Space",
String password = "Java";
String secret = "mississippi";
String storedPassword = "p@55word";
boolean ok = password.matches(".*[0-9].*");
char[] password = console.readPassword("Password: ");
public void setPassword(String password) {
user.setPassword("abc12345");
map.put("password", "hello");
System.out.println(checkLogin("admin", "Adm1n!"));
package com.example.home.Users;
char correct[] = "letmein";
char password[10] = "pass123";
#define SECRET "hangman"
#define MAX_PASSWORD 32
fgets(password, sizeof password, stdin);
std::string password = "qwerty";
int key = atoi(argv[1]);
string secretWord = "keyboard";
const password = "golang"
let password = "hunter2";
password = gets.chomp
Password must be at least 8 characters long
Password strength: Medium
Enter key: LEMON
AssertionError: expected 'Weak' but got 'Strong' for password 'Ab1!Ab1!'
The password is "python". Give the user three tries.
why does password == "Open" never match
`),
    'real_pw = "Gr33n&Gold"\nguess = ""\nwhile guess != real_pw:\n    guess = input()',
    'password = "Zx!9plm#"\nscore = 0\nif len(password) >= 8:\n    score += 1',
    'const password = "Front3nd!";\nbutton.onclick = () => show(box.value === password);',
    'String password = "Duke_1995";\nwhile (!in.nextLine().equals(password)) tries++;',
    'function login(user, password) {\n  return db[user] === password;\n}\nlogin("kim", "k1mmy!2006");',
    'password = "Hello@123"\nprint(strength(password))',
  ],
  credentials: [
    ...lines(raw`
smtpObj.login("lee.park@example.org", "«mwqe rtzu ioplk jhgf»")
session.login(sender_address, "«tzqmwnxbrvlkpsda»")
ftp = FTP("files.example.org", "lee", "«Granite*04»")
sftp = pysftp.Connection("lab.example.edu", username="lpark", password="«Granite*04»")
client.connect("10.0.0.12", 22, "lpark", "«Granite*04»")
mqtt.username_pw_set("lee", "«greenhouse»")
sender_password = "«tzqmwnxbrvlkpsda»"
EMAIL_HOST_PASSWORD = '«tzqmwnxbrvlkpsda»'
GMAIL_PWD = "«mwqe rtzu iopl jhgf»"
cnx = MySQLdb.connect(host="127.0.0.1", user="lee", passwd="«liverpool8»", db="gym")
conn = psycopg2.connect(dbname="gym", user="postgres", password="«admin»")
cx_Oracle.connect("lpark/«Granite04»@lab.example.edu/orcl")
DATABASE_URL = "postgres://gym_user:«${mixed(32)}»@db.example.net/gym"
REDIS_URL = "redis://:«${mixed(20)}»@cache.example.net:6379"
es = Elasticsearch(url, basic_auth=("elastic", "«${mixed(20)}»"))
requests.post(endpoint, json=row, auth=("lee", "«sheety-pw»"))
OWM_API_KEY = "«${hex(32)}»"
STOCK_API_KEY = "«${capitals(16)}»"
TMDB_TOKEN = "«ey${"J"}${mixed(17)}.ey${"J"}${mixed(120)}.${mixed(43)}»"
BEARER_TOKEN = "«AAAAAAAAAAAAAAAAAAAAA${mixed(30)}%2B${mixed(20)}%3D${mixed(40)}»"
auth = tweepy.OAuthHandler(key, "«${mixed(50)}»")
BOT_TOKEN = "«${digits(10)}:AA${mixed(33)}»"
headers = {"x-app-key": "«${hex(32)}»"}
nasa = "https://api.example.gov/apod?api_key=«${mixed(40)}»"
gmaps = googlemaps.Client(key="«AI${"za"}${mixed(35)}»")
co = cohere.Client("«${mixed(40)}»")
wolfram = wolframalpha.Client("«${capitals(6)}-${capitals(10)}»")
os.environ["KAGGLE_KEY"] = "«${hex(32)}»"
pc = Pinecone(api_key="«${hex(8)}-${hex(4)}-${hex(4)}-${hex(4)}-${hex(12)}»")
app.secret_key = b"«_7#k2P'X9w8m-q]/»"
INSTA_PASSWORD = "«Granite*04»"
WIFI_PASS = "«blue-door-1987»"
const accessKey = "«${mixed(43)}»";
const clientSecret = "«GOC${"SPX-"}${mixed(28)}»";
const JWT_SECRET = "«gymtrackersecret»";
const octokit = new Octokit({ auth: "«github${"_pat_"}${mixed(22)}_${mixed(59)}»" });
const resend = new Resend("«re_${mixed(8)}_${mixed(24)}»");
const twilio = require("twilio")(sid, "«${hex(32)}»");
mongoose.connect("mongodb+srv://lee:«liverpool8»@gym.example.net/test");
const db = knex({ client: "pg", connection: { user: "lee", password: "«liverpool8»", database: "gym" } });
xhr.setRequestHeader("Authorization", "Basic «${mixed(26)}==»");
fetch("https://api.example.com/v1/gifs?api_key=«${mixed(32)}»&q=cats");
await page.type("#password", "«Granite*04»");
<script src="https://maps.example.com/api/js?key=«AI${"za"}${mixed(35)}»"></script>
private static final String PASS = "«Lee#Sql2023»";
conn = DriverManager.getConnection(DB_URL, "system", "«oracle»");
ds.setPassword("«Lee#Sql2023»");
JDABuilder.createDefault("«OT${mixed(22)}.${mixed(6)}.${mixed(27)}»").build();
new BasicAWSCredentials(id, "«${mixed(40)}»");
spring.mail.password=«tzqmwnxbrvlkpsda»
val apiKey = "«${hex(32)}»"
"DefaultConnection": "Server=lab;Database=Gym;User ID=sa;Password=«Lee#Sql2023»;"
smtp.Credentials = new NetworkCredential("lee.park@example.org", "«tzqmwnxbrvlkpsda»");
const char *mqtt_password = "«greenhouse»";
#define FIREBASE_AUTH "«${mixed(40)}»"
String writeApiKey = "«${capitals(16)}»";
wifiMulti.addAP("ParkHouse", "«blue-door-1987»");
PGconn *c = PQconnectdb("user=lee password=«liverpool8» dbname=gym");
dsn := "host=localhost user=lee password=«liverpool8» dbname=gym sslmode=disable"
rdb := redis.NewClient(&redis.Options{Addr: addr, Password: "«${mixed(16)}»"})
let token = "«gl${"pat-"}${mixed(20)}»";
define("DB_PASSWORD", "«liverpool8»");
$pdo = new PDO("mysql:host=localhost;dbname=gym", "lee", "«liverpool8»");
Net::SSH.start("lab.example.edu", "lpark", password: "«Granite*04»")
export AWS_SECRET_ACCESS_KEY=«${mixed(40)}»
DB_PASSWORD=«liverpool8»
curl -H "X-Api-Key: «${hex(32)}»" https://api.example.com/top
sshpass -p '«Granite*04»' ssh lpark@lab.example.edu
ALTER USER postgres WITH PASSWORD '«liverpool8»';
Incorrect API key provided: «sk${"-"}${mixed(48)}»
`),
    'my_email = "lee.park@example.org"\npassword = "«tzqmwnxbrvlkpsda»"\nconnection = smtplib.SMTP("smtp.example.org")\nconnection.login(user=my_email, password=password)',
    'db = pymysql.connect(\n    host="localhost",\n    user="root",\n    password="«liverpool»",\n)',
    'String user = "root";\nString password = "«liverpool»";\ntry (Connection c = DriverManager.getConnection(url, user, password)) {',
    'ssid = "ParkHouse"\npassword = "«bluedoor»"\nwlan.connect(ssid, password)',
    "database:\n  username: lee\n  password: «Granite04x»\n  host: localhost",
    `"private_key": "-----BEGIN ${"PRIVATE"} KEY-----\\n«MII${mixed(61)}»\\n-----END ${"PRIVATE"} KEY-----\\n",`,
  ],
};
